import static org.jf.dexlib2.analysis.RegisterType.*;

import java.util.*;
import org.jf.dexlib2.*;
import org.jf.dexlib2.analysis.*;
import org.jf.dexlib2.iface.*;
import org.jf.dexlib2.iface.instruction.*;
import org.jf.dexlib2.iface.instruction.formats.Instruction21t;
import org.jf.dexlib2.iface.reference.*;
import org.jf.dexlib2.immutable.*;
import org.jf.dexlib2.immutable.instruction.*;
import org.jf.dexlib2.immutable.reference.*;
import org.jf.dexlib2.util.MethodUtil;

/**
 * dexlib2 infers the type of each register before each instruction, but judges next to nothing.
 * This holds each instruction against those types, and then follows the monitors.
 */
class MethodCheck {
    static class Fault extends RuntimeException {
        Fault(String message) { super(message); }
    }

    static final String OBJECT = "Ljava/lang/Object;", THROWABLE = "Ljava/lang/Throwable;";
    // dexlib2 takes all constants for ints and longs, so only the opposite mistakes show.
    static final String NARROW = "F", WIDE = "D";
    static final Map<String, String> PRIMITIVES = Map.of("int", "I", "long", "J", "float", "F", "double", "D", "boolean", "Z", "byte", "B", "char", "C", "short", "S");

    final CheckDex.Types types;
    final Method method;
    final MethodImplementation code;
    final TreeMap<Integer, AnalyzedInstruction> instructions = new TreeMap<>();
    final Set<Integer> handlers = new HashSet<>();
    final TreeMap<Integer, TryBlock<? extends ExceptionHandler>> tries = new TreeMap<>();
    int address;
    AnalyzedInstruction current;

    MethodCheck(CheckDex.Types types, Method method) {
        this.types = types;
        this.method = method;
        code = method.getImplementation();
    }

    void run() {
        var raw = (org.jf.dexlib2.dexbacked.DexBackedMethodImplementation) code;
        int header = codeOffset(raw), ins = raw.dexFile.getDataBuffer().readUshort(header + 2), outs = raw.dexFile.getDataBuffer().readUshort(header + 4);
        require(ins == MethodUtil.getParameterRegisterCount(method) && ins <= code.getRegisterCount(), "ins do not match the parameters");
        List<Instruction> plain = new ArrayList<>();
        for (Instruction in : code.getInstructions()) {
            require(!in.getOpcode().name.startsWith("invoke") || ((VariableRegisterInstruction) in).getRegisterCount() <= outs, "outs are too few for a call");
            addPlain(plain, in);
        }
        var body = new ImmutableMethodImplementation(code.getRegisterCount(), plain, code.getTryBlocks(), null);
        var analyzer = new MethodAnalyzer(types.path, new ImmutableMethod(method.getDefiningClass(), method.getName(), method.getParameters(),
                method.getReturnType(), method.getAccessFlags(), null, null, body), null, false);
        if (analyzer.getAnalysisException() != null) throw analyzer.getAnalysisException();
        int end = 0;
        for (AnalyzedInstruction in : analyzer.getAnalyzedInstructions()) {
            instructions.put(end, in);
            end += in.getInstruction().getCodeUnits();
        }
        for (var block : body.getTryBlocks()) {
            int blockEnd = block.getStartCodeAddress() + block.getCodeUnitCount();
            require(instructions.containsKey(block.getStartCodeAddress()) && (blockEnd == end || instructions.containsKey(blockEnd)), "a try block splits an instruction");
            tries.put(block.getStartCodeAddress(), block);
            for (var handler : block.getExceptionHandlers()) handlers.add(handler.getHandlerCodeAddress());
        }
        follow();
    }

    static int codeOffset(Object implementation) {
        try {
            var field = org.jf.dexlib2.dexbacked.DexBackedMethodImplementation.class.getDeclaredField("codeOffset");
            field.setAccessible(true); // nothing else leads to ins and outs
            return field.getInt(implementation);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    /** The analyzer predates method handles, so it gets older instructions of the same size and types. */
    static void addPlain(List<Instruction> list, Instruction in) {
        String name = in.getOpcode().name, handle = "Ljava/lang/invoke/MethodHandle;";
        if (name.startsWith("const-method")) {
            String type = name.endsWith("handle") ? handle : "Ljava/lang/invoke/MethodType;";
            list.add(new ImmutableInstruction21c(Opcode.SGET_OBJECT, ((OneRegisterInstruction) in).getRegisterA(), new ImmutableFieldReference(handle, "constant", type)));
        } else if (name.startsWith("invoke-custom") || name.startsWith("invoke-polymorphic")) {
            boolean custom = name.startsWith("invoke-custom");
            Reference target = ((ReferenceInstruction) in).getReference();
            var proto = custom ? ((CallSiteReference) target).getMethodProto() : (MethodProtoReference) ((DualReferenceInstruction) in).getReference2();
            var call = new ImmutableMethodReference(custom ? handle : ((MethodReference) target).getDefiningClass(), "call", proto.getParameterTypes(), proto.getReturnType());
            if (!custom) list.add(new ImmutableInstruction10x(Opcode.NOP));
            if (in instanceof RegisterRangeInstruction r) {
                list.add(new ImmutableInstruction3rc(custom ? Opcode.INVOKE_STATIC_RANGE : Opcode.INVOKE_VIRTUAL_RANGE, r.getStartRegister(), r.getRegisterCount(), call));
            } else if (in instanceof FiveRegisterInstruction f) {
                list.add(new ImmutableInstruction35c(custom ? Opcode.INVOKE_STATIC : Opcode.INVOKE_VIRTUAL, f.getRegisterCount(),
                        f.getRegisterC(), f.getRegisterD(), f.getRegisterE(), f.getRegisterF(), f.getRegisterG(), call));
            }
        } else {
            list.add(in);
        }
    }

    void require(boolean holds, String fault) {
        if (!holds) throw new Fault(current == null ? fault : String.format("%s at %#x: %s", current.getInstruction().getOpcode().name, address, fault));
    }

    /** For each monitor that is held, the registers that are known to have its object; and whether a constructor is yet to call another. */
    record State(List<Set<Integer>> monitors, boolean unconstructed) {}

    final Map<Integer, State> states = new HashMap<>();
    final TreeSet<Integer> work = new TreeSet<>();

    void follow() {
        Set<Integer> checked = new HashSet<>();
        branch(0, new State(List.of(), method.getName().equals("<init>")));
        while (!work.isEmpty()) {
            address = work.pollFirst();
            current = instructions.get(address);
            Instruction in = current.getInstruction();
            Opcode op = in.getOpcode();
            if (checked.add(address)) checkOperands(in);
            State before = states.get(address), after = step(in, before);
            if (op.canThrow() && op != Opcode.MONITOR_EXIT) throwFrom(before); // ART takes it that a balanced exit cannot throw
            if (op == Opcode.PACKED_SWITCH || op == Opcode.SPARSE_SWITCH) {
                for (SwitchElement e : ((SwitchPayload) payload(in)).getSwitchElements()) branch(address + e.getOffset(), after);
            } else if (in instanceof OffsetInstruction jump && op != Opcode.FILL_ARRAY_DATA) {
                require(jump.getCodeOffset() != 0 || op == Opcode.GOTO_32, "only goto/32 may go to itself");
                branch(address + jump.getCodeOffset(), after);
            }
            if (op.canContinue()) runInto(address + in.getCodeUnits(), after);
        }
    }

    Instruction payload(Instruction in) {
        int at = address + ((OffsetInstruction) in).getCodeOffset();
        require(at % 2 == 0 && instructions.containsKey(at), "the payload is misplaced");
        return instructions.get(at).getInstruction();
    }

    String nameAt(int at) {
        require(instructions.containsKey(at), "control goes where no instruction starts");
        return instructions.get(at).getInstruction().getOpcode().name;
    }

    void branch(int to, State state) {
        require(!nameAt(to).startsWith("move-result"), "a branch leads to move-result");
        runInto(to, state);
    }

    void runInto(int to, State state) {
        require(!nameAt(to).equals("move-exception"), "normal flow leads to move-exception");
        merge(to, state);
    }

    void throwFrom(State state) {
        var entry = tries.floorEntry(address);
        boolean inTry = entry != null && address < entry.getKey() + entry.getValue().getCodeUnitCount(), catchesAll = false;
        for (var handler : inTry ? entry.getValue().getExceptionHandlers() : List.<ExceptionHandler>of()) {
            catchesAll |= handler.getExceptionType() == null || handler.getExceptionType().equals(THROWABLE);
            require(!nameAt(handler.getHandlerCodeAddress()).startsWith("move-result"), "a handler starts with move-result");
            merge(handler.getHandlerCodeAddress(), state);
        }
        // ART asks this only inside a try block, and kotlinc counts on that. A synchronized method's cover is the translator's own work.
        boolean needsCover = inTry || AccessFlags.DECLARED_SYNCHRONIZED.isSet(method.getAccessFlags());
        require(catchesAll || !needsCover || state.monitors.isEmpty(), "no catch-all covers it while a monitor is held");
    }

    void merge(int to, State state) {
        require(!nameAt(to).endsWith("payload"), "control runs into a payload");
        State known = states.get(to);
        if (known != null) {
            require(known.monitors.size() == state.monitors.size(), "paths that meet hold different monitors");
            List<Set<Integer>> common = copy(known.monitors);
            for (int i = 0; i < common.size(); i++) common.get(i).retainAll(state.monitors.get(i));
            state = new State(common, known.unconstructed || state.unconstructed);
        }
        if (!state.equals(states.put(to, state))) work.add(to);
    }

    static List<Set<Integer>> copy(List<Set<Integer>> monitors) {
        List<Set<Integer>> copy = new ArrayList<>();
        for (Set<Integer> registers : monitors) copy.add(new HashSet<>(registers));
        return copy;
    }

    State step(Instruction in, State before) {
        Opcode op = in.getOpcode();
        List<Set<Integer>> monitors = copy(before.monitors);
        int a = in instanceof OneRegisterInstruction one ? one.getRegisterA() : -1;
        if (op == Opcode.MONITOR_ENTER) {
            monitors.add(new HashSet<>(Set.of(a)));
        } else if (op == Opcode.MONITOR_EXIT) {
            require(!monitors.isEmpty() && monitors.remove(monitors.size() - 1).contains(a), "the register does not hold the innermost monitor");
        } else if (op.name.startsWith("return")) {
            require(monitors.isEmpty(), "a monitor is still held");
            require(!before.unconstructed, "no other constructor was called");
        } else if (op.setsRegister() && op != Opcode.CHECK_CAST) {
            for (Set<Integer> registers : monitors) {
                if (op.name.startsWith("move-object") && registers.contains(((TwoRegisterInstruction) in).getRegisterB())) registers.add(a);
                else registers.remove(a);
                if (op.setsWideRegister()) registers.remove(a + 1);
            }
        }
        return new State(monitors, before.unconstructed && !(current.isInvokeInit() && typeOf(arguments(in)[0]).category == UNINIT_THIS));
    }

    RegisterType typeOf(int register) {
        require(register < code.getRegisterCount(), "a register is out of range");
        RegisterType type = current.getPreInstructionRegisterType(register);
        require(type.category != CONFLICTED, "reads a conflict");
        require(type.category != UNINIT && type.category != UNKNOWN, "reads an undefined register");
        return type;
    }

    boolean isUninitialised(int register) { return typeOf(register).category == UNINIT_REF || typeOf(register).category == UNINIT_THIS; }

    /** Checks that a register holds a value of a type. Like ART, it takes all integral types for one. */
    void read(int register, String wanted) {
        RegisterType type = typeOf(register);
        int c = type.category;
        switch (wanted.charAt(0)) {
            case 'L', '[' -> {
                require(!isUninitialised(register), "uses an uninitialised reference");
                require(c == NULL || c == REFERENCE, "wants an object");
                boolean fits = c == NULL || type.type == types.path.getUnknownClass() || types.mayAssign(wanted, type.type.getType());
                require(fits, fits ? "" : "wants " + wanted + ", not " + type);
            }
            case 'J', 'D' -> {
                require(c == LONG_LO || c == DOUBLE_LO, "wants a wide value");
                require(typeOf(register + 1).category == LONG_HI || typeOf(register + 1).category == DOUBLE_HI, "the wide pair is broken");
                require(c == LONG_LO || wanted.equals("D"), "wants a long, not a double");
            }
            default -> {
                require(c >= NULL && c <= FLOAT, "wants a narrow value");
                require(c != FLOAT || wanted.equals("F"), "wants an int, not a float");
            }
        }
    }

    /** Checks that a register holds no more than a small type can. */
    void readExactly(int register, String wanted) {
        Set<Byte> fitting = switch (wanted) {
            case "Z" -> Set.of();
            case "B" -> Set.of(POS_BYTE, BYTE);
            case "S" -> Set.of(POS_BYTE, BYTE, POS_SHORT, SHORT);
            case "C" -> Set.of(POS_BYTE, POS_SHORT, CHAR);
            default -> null;
        };
        byte c = typeOf(register).category;
        require(fitting == null || c == NULL || c == ONE || c == BOOLEAN || fitting.contains(c), "the value is too wide for its type");
    }

    /** Returns the type of an array's elements, or null if the array is null or of an unknown class. */
    String elementOf(int register) {
        read(register, OBJECT);
        RegisterType array = typeOf(register);
        if (array.category == NULL || array.type == types.path.getUnknownClass()) return null;
        require(array.type.getType().startsWith("["), "wants an array");
        return array.type.getType().substring(1);
    }

    static String variantOf(String type) {
        return switch (type.charAt(0)) {
            case 'L', '[' -> "object";
            case 'J', 'D' -> "wide";
            case 'Z' -> "boolean";
            case 'B' -> "byte";
            case 'C' -> "char";
            case 'S' -> "short";
            default -> "";
        };
    }

    static String kindOf(String type) { return "ZBCS".contains(type) ? "" : variantOf(type); }

    static String anyOf(String variant) {
        return variant.equals("object") ? OBJECT : variant.equals("wide") ? WIDE : PRIMITIVES.getOrDefault(variant, NARROW);
    }

    void checkOperands(Instruction in) {
        Opcode op = in.getOpcode();
        String[] words = op.name.split("/")[0].split("-");
        String variant = words.length > 1 ? words[1] : "";
        int a = in instanceof OneRegisterInstruction r ? r.getRegisterA() : -1;
        int b = in instanceof TwoRegisterInstruction r ? r.getRegisterB() : -1;
        int c = in instanceof ThreeRegisterInstruction r ? r.getRegisterC() : -1;
        Reference reference = in instanceof ReferenceInstruction r ? r.getReference() : null;
        require(a + (op.setsWideRegister() ? 1 : 0) < code.getRegisterCount(), "a register is out of range");
        switch (words[0]) {
            case "nop", "goto", "const" -> {}
            case "move" -> checkMove(variant, words.length > 2 ? words[2] : "", b);
            case "return" -> {
                String result = method.getReturnType();
                require(variant.equals(result.equals("V") ? "void" : kindOf(result)), "does not fit the method's result");
                if (a >= 0) read(a, result);
                // ART lets an int pass for a small result, and a byte for a boolean, but no other small type.
                if (a >= 0 && typeOf(a).category != INTEGER && !(result.equals("Z") && typeOf(a).category == BYTE)) readExactly(a, result);
            }
            case "monitor", "check" -> read(a, OBJECT);
            case "instance" -> {
                read(b, OBJECT);
                // ART would give the operand the tested type, even where that loses what it knew.
                boolean branches = instructions.higherEntry(address).getValue().getInstruction() instanceof Instruction21t next && next.getRegisterA() == a;
                require(a == b || !branches, "a branch retypes its operand");
            }
            case "throw" -> read(a, THROWABLE);
            case "array" -> elementOf(b);
            case "packed", "sparse" -> read(a, "I");
            case "new" -> {
                require(((TypeReference) reference).getType().startsWith(b < 0 ? "L" : "["), "does not fit its type");
                if (b >= 0) read(b, "I");
            }
            case "filled" -> {
                for (int register : arguments(in)) read(register, ((TypeReference) reference).getType().substring(1));
            }
            case "fill" -> {
                String element = elementOf(a);
                require(element != null && element.length() == 1
                        && ((org.jf.dexlib2.iface.instruction.formats.ArrayPayload) payload(in)).getElementWidth() == 1 << "ZBCSIFJD".indexOf(element) / 2, "does not fit the array");
            }
            case "if" -> {
                boolean ofObjects = (variant.startsWith("eq") || variant.startsWith("ne")) && (typeOf(a).category >= UNINIT_REF || b >= 0 && typeOf(b).category >= UNINIT_REF);
                read(a, ofObjects ? OBJECT : "I");
                if (b >= 0) read(b, ofObjects ? OBJECT : "I");
            }
            case "aget", "aput" -> {
                String element = elementOf(b);
                require(element == null || variantOf(element).equals(variant), "does not fit the array");
                read(c, "I");
                if (words[0].equals("aput")) read(a, element == null || element.length() > 1 ? anyOf(variant) : element);
                if (words[0].equals("aput") && typeOf(b).category == NULL) readExactly(a, anyOf(variant));
            }
            case "iget", "iput", "sget", "sput" -> {
                FieldReference field = (FieldReference) reference;
                require(variantOf(field.getType()).equals(variant), "does not fit the field");
                boolean setsOwnField = words[0].equals("iput") && typeOf(b).category == UNINIT_THIS && field.getDefiningClass().equals(method.getDefiningClass());
                if (b >= 0 && !setsOwnField) read(b, field.getDefiningClass());
                if (words[0].endsWith("put")) read(a, field.getType());
            }
            case "invoke" -> checkCall(variant, (MethodReference) reference, arguments(in));
            case "neg", "not" -> read(b, PRIMITIVES.get(variant));
            case "int", "long", "float", "double" -> read(b, PRIMITIVES.get(words[0]));
            default -> {
                String type = Objects.requireNonNull(PRIMITIVES.get(variant), op.name);
                boolean twoAddress = op.name.endsWith("/2addr");
                read(twoAddress ? a : b, type);
                if (twoAddress || c >= 0) read(twoAddress ? b : c, words[0].matches("u?sh[lr]") ? "I" : type);
            }
        }
    }

    void checkMove(String variant, String resultKind, int from) {
        if (variant.equals("exception")) {
            require(handlers.contains(address), "does not start a handler");
        } else if (variant.equals("result")) {
            Instruction call = instructions.lowerEntry(address).getValue().getInstruction();
            require(call.getOpcode().setsResult(), "does not follow a call");
            String result = ((ReferenceInstruction) call).getReference() instanceof MethodReference m ? m.getReturnType() : OBJECT;
            require(!result.equals("V") && kindOf(result).equals(resultKind), "does not fit the call's result");
        } else if (!variant.equals("object") || !isUninitialised(from)) {
            read(from, anyOf(variant));
        }
    }

    static int[] arguments(Instruction in) {
        if (in instanceof RegisterRangeInstruction r) return java.util.stream.IntStream.range(r.getStartRegister(), r.getStartRegister() + r.getRegisterCount()).toArray();
        var f = (FiveRegisterInstruction) in;
        return Arrays.copyOf(new int[] {f.getRegisterC(), f.getRegisterD(), f.getRegisterE(), f.getRegisterF(), f.getRegisterG()}, f.getRegisterCount());
    }

    void checkCall(String kind, MethodReference target, int[] registers) {
        boolean isStatic = kind.equals("static"), constructs = target.getName().equals("<init>");
        require(registers.length == MethodUtil.getParameterRegisterCount(target, isStatic), "has the wrong number of arguments");
        Integer flags = types.flagsOf(target);
        boolean direct = constructs || flags != null && !isStatic && AccessFlags.PRIVATE.isSet(flags);
        require(kind.equals("direct") == direct && (flags == null || AccessFlags.STATIC.isSet(flags) == isStatic), "is the wrong kind of call for the method");
        String owner = target.getDefiningClass();
        ClassDef declared = owner.startsWith("L") ? types.getClassDef(owner) : null;
        if (declared != null && (kind.equals("virtual") || kind.equals("interface"))) {
            require(AccessFlags.INTERFACE.isSet(declared.getAccessFlags()) == kind.equals("interface"), "is the wrong kind of call for the class");
        }
        if (constructs) {
            require(isUninitialised(registers[0]), "constructs what is not new");
            RegisterType made = typeOf(registers[0]);
            require(owner.equals(made.type.getType()) || made.category == UNINIT_THIS && owner.equals(types.getClassDef(method.getDefiningClass()).getSuperclass()), "constructs another class");
        } else if (!isStatic) {
            read(registers[0], owner);
        }
        int n = isStatic ? 0 : 1;
        for (CharSequence parameter : target.getParameterTypes()) {
            read(registers[n++], parameter.toString());
            if (variantOf(parameter.toString()).equals("wide")) require(registers[n] == registers[n++ - 1] + 1, "the wide pair is broken");
        }
    }
}
