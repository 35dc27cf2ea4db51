// release: 8
// Kotlin's function literals and SAM conversions capture, box, return Unit and adapt their arguments as before.
package kotlin_lambdas

import java.util.Collections
import java.util.concurrent.Callable

fun interface Scale {
    fun apply(value: Long, factor: Double): Double
    fun twice(value: Long) = apply(value, 2.0)
}

fun interface Source<T> {
    fun get(): T
}

@JvmInline
value class Metres(val value: Int)

open class Counter(private var count: Int) {
    open fun next(): () -> Int = { ++count }
    private fun secret() = "secret $count"
    fun reveal(): Source<String> = Source(::secret)

    companion object {
        val make: (Int) -> Counter = { Counter(it) }
    }
}

class Doubling : Counter(10) {
    override fun next(): () -> Int = { super.next()() * 2 }
}

inline fun deferred(crossinline body: () -> String) = Callable { body() + "!" }

fun build(block: StringBuilder.(Char) -> Unit) = StringBuilder().also { it.block('x') }.toString()

fun main() {
    var total = 0L
    val add: (Int) -> Unit = { total += it }
    println("${add(2)} ${add(3)} $total")
    val curried = { a: Byte -> { b: Double -> { c: Char? -> "$a $b $c $total" } } }
    println(curried(1)(2.5)(null))
    println(Scale { value, factor -> value * factor + total }.twice(4))
    println(Source { 7 }.get() + Source { Metres(3) }.get().value)
    val longer: (Metres) -> Metres = { Metres(it.value + 1) }
    println(longer(Metres(1)))

    val counter = Counter.make(1)
    println("${counter.next()()} ${counter.reveal().get()} ${Doubling().next()()}")
    println(deferred { "inlined $total" }.call())
    println(build { append(it).append(total) })

    val words = arrayListOf("ccc", "a", "bb")
    Collections.sort(words) { left, right -> left.length - right.length }
    val show = { println(words) }
    Runnable(show).run()

    @Suppress("UNCHECKED_CAST")
    val unchecked = add as (Any?) -> Unit
    for (argument in arrayOf("text", null)) {
        try {
            unchecked(argument)
        } catch (e: RuntimeException) {
            println(e.javaClass.simpleName)
        }
    }
    val erased: Any = add
    println("${erased is Function1<*, *>} ${erased is Function0<*>} ${erased is java.io.Serializable}")
}
