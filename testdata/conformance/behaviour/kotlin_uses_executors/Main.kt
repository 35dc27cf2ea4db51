// release: 21
// min-target: 7
package kotlin_uses_executors

import java.util.concurrent.Executors

/** The standard library, which is compiled for Java 8, closes the executor. */
fun main() {
    val executor = Executors.newSingleThreadExecutor()
    println(executor.use { it.submit<Int> { 6 * 7 }.get() })
    println(executor.isTerminated)

    val failing = Executors.newFixedThreadPool(1)
    try {
        failing.use { throw IllegalStateException("failed") }
    } catch (e: IllegalStateException) {
        println("${e.message} ${e.suppressed.size} ${failing.isTerminated}")
    }
}
