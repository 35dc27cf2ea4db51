# Each method has one fault. The comment on its first line is what the checker must say.
.class public LFaulty;
.super Ljava/lang/Object;

.method static conflict(I)I # reads a conflict
    .registers 2
    const-string v0, "text"
    if-eqz p0, :end
    const/4 v0, 2
    :end
    return v0
.end method

.method static undefined()I # reads an undefined register
    .registers 1
    return v0
.end method

.method static undefinedInHandler(I)I # reads an undefined register
    .registers 2
    :start
    div-int v0, p0, p0
    :end
    return v0
    :handler
    return v0
    .catchall {:start .. :end} :handler
.end method

.method static narrowMoveOfObject([I)V # wants a narrow value
    .registers 2
    move v0, p0
    return-void
.end method

.method static objectMoveOfInt(I)V # wants an object
    .registers 2
    move-object v0, p0
    return-void
.end method

.method static wideMoveOfInts(II)V # wants a wide value
    .registers 4
    move-wide v0, p0
    return-void
.end method

.method static halfOverwritten(J)J # the wide pair is broken
    .registers 2
    const/4 p1, 0
    return-wide p0
.end method

.method static pairApart(JI)V # the wide pair is broken
    .registers 3
    invoke-static {p0, p2}, Ljava/lang/Thread;->sleep(J)V
    return-void
.end method

.method static floatAsInt(F)V # wants an int, not a float
    .registers 1
    add-int/2addr p0, p0
    return-void
.end method

.method static doubleAsLong(D)V # wants a long, not a double
    .registers 2
    neg-long p0, p0
    return-void
.end method

.method static intAgainstObject(I[I)V # wants an object
    .registers 2
    if-eq p0, p1, :end
    :end
    return-void
.end method

.method static otherClass(Ljava/lang/String;)V # wants Ljava/lang/Throwable;
    .registers 1
    throw p0
.end method

.method static byteOfBooleans([ZI)V # does not fit the array
    .registers 2
    aget-byte p1, p0, p1
    return-void
.end method

.method static booleanIntoBytes([BI)V # does not fit the array
    .registers 2
    aput-boolean p1, p0, p1
    return-void
.end method

.method static payloadWidth([I)V # does not fit the array
    .registers 1
    fill-array-data p0, :data
    return-void
    :data
    .array-data 2
        1 2
    .end array-data
.end method

.method static fieldVariant()V # does not fit the field
    .registers 1
    sget v0, LOther;->flag:Z
    return-void
.end method

.method static returnKind(I)Ljava/lang/Object; # does not fit the method's result
    .registers 1
    return p0
.end method

.method static uninitialised()Ljava/lang/Object; # uses an uninitialised reference
    .registers 1
    new-instance v0, Ljava/lang/Object;
    return-object v0
.end method

.method static constructedTwice(Ljava/lang/Object;)V # constructs what is not new
    .registers 1
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method constructor <init>()V # no other constructor was called
    .registers 1
    return-void
.end method

.method static resultKind()V # does not fit the call's result
    .registers 2
    invoke-static {}, Ljava/lang/System;->nanoTime()J
    move-result v0
    return-void
.end method

.method static resultApart()V # must occur after an invoke
    .registers 2
    invoke-static {}, Ljava/lang/System;->nanoTime()J
    nop
    move-result-wide v0
    return-void
.end method

.method static branchToResult(I)V # a branch leads to move-result
    .registers 1
    if-eqz p0, :result
    invoke-static {}, Ljava/lang/Thread;->activeCount()I
    :result
    move-result p0
    return-void
.end method

.method static runsIntoHandler(I)V # to the move-exception
    .registers 1
    :start
    div-int/2addr p0, p0
    :handler
    move-exception p0
    return-void
    .catchall {:start .. :handler} :handler
.end method

.method static shortSelfLoop()V # only goto/32 may go to itself
    .registers 0
    :self
    goto :self
.end method

.method private virtualCallOfPrivate()V # is the wrong kind of call for the method
    .registers 1
    invoke-virtual {p0}, LFaulty;->virtualCallOfPrivate()V
    return-void
.end method

.method static virtualCallOfInterface(Ljava/lang/Runnable;)V # is the wrong kind of call for the class
    .registers 1
    invoke-virtual {p0}, Ljava/lang/Runnable;->run()V
    return-void
.end method

.method static argumentCount(I)V # has the wrong number of arguments
    .registers 1
    invoke-static {p0}, Ljava/lang/System;->gc()V
    invoke-static {p0}, Ljava/lang/System;->exit(I)V
    return-void
.end method

.method static keepsMonitor([I)V # a monitor is still held
    .registers 1
    monitor-enter p0
    return-void
.end method

.method static otherMonitor([I[I)V # the register does not hold the innermost monitor
    .registers 2
    monitor-enter p0
    monitor-exit p1
    return-void
.end method

.method static monitorOnOnePath([I)V # paths that meet hold different monitors
    .registers 1
    if-eqz p0, :end
    monitor-enter p0
    :end
    return-void
.end method

.method static declared-synchronized uncovered([I)V # no catch-all covers it
    .registers 2
    monitor-enter p0
    array-length v0, p0
    monitor-exit p0
    return-void
.end method

.method static coveredInPart([I)V # no catch-all covers it
    .registers 2
    monitor-enter p0
    :start
    array-length v0, p0
    :end
    monitor-exit p0
    return-void
    .catch Ljava/lang/Exception; {:start .. :end} :end
.end method

# The test spoils the headers of these two, which it finds by their numbers of registers.
.method static fewOuts(J)V # outs are too few
    .registers 201
    invoke-static/range {p0 .. p1}, Ljava/lang/Thread;->sleep(J)V
    return-void
.end method

.method static fewIns(J)V # ins do not match
    .registers 202
    return-void
.end method

.method static charAsByte(C)B # too wide for its type
    .registers 1
    return p0
.end method

.method static intIntoNullArray(I)V # too wide for its type
    .registers 2
    const/4 v0, 0
    aput-byte p0, v0, v0
    return-void
.end method

.method static retypedNull()V # a branch retypes its operand
    .registers 2
    const/4 v0, 0
    instance-of v1, v0, Ljava/lang/Number;
    if-eqz v1, :end
    :end
    return-void
.end method
