// release: 8
// Kotlin's interface bodies work with properties, default arguments, private helpers, super calls, delegation,
// generic bridges and companion objects, which are initialised with the first implementer.
package kotlin_interface_bodies

fun log(what: String) = what.also { println("initialising $it") }

interface Named {
    val name: String get() = "named"
    fun greet(greeting: String = "hello", times: Int = 1) = decorate(greeting.repeat(times))
    fun later(): () -> String = { decorate("later") }
    private fun decorate(text: String) = "$text, $name"

    companion object {
        val mark = log("Named")
        @JvmStatic fun of(name: String): Named = object : Named {
            override val name = name
        }
    }
}

interface Loud : Named {
    override fun greet(greeting: String, times: Int) = super.greet(greeting, times) + "!"
}

interface Titled : Named {
    override val name get() = "titled " + super.name
}

class Both : Loud, Titled {
    override fun greet(greeting: String, times: Int) = "both: " + super<Loud>.greet(greeting, times)

    companion object {
        init { log("Both") }
    }
}

class Wrapper(inner: Named) : Named by inner {
    override val name = "wrapper"
}

interface Parser<T> {
    fun parse(text: String): T
    fun parseAll(vararg texts: String) = texts.map { parse(it) }
}

interface Lengths : Parser<Int> {
    override fun parse(text: String) = text.length
}

enum class Mood : Lengths { CALM }

fun main() {
    println("start")
    val both = Both()
    println(both.greet(times = 2))
    println(both.later()())
    println(Wrapper(Named.of("inner")).greet())
    val parser: Parser<Int> = Mood.CALM
    println(parser.parseAll("a", "bcd"))
}
