// release: 8
// Kotlin's serializable SAM conversions, annotated lambdas and references survive a round trip; plain lambdas
// are refused. A class with lambdas keeps its default serialVersionUID.
package kotlin_serializable_lambdas

import java.io.*
import kotlin.jvm.JvmSerializableLambda

fun interface Stored : Serializable {
    fun get(): String
}

class Basket(private val items: Int) : Serializable {
    fun count(): () -> Int = { items }
    fun stored(wide: Long) = Stored { "basket of $items and $wide" }
}

fun named() = "reference"

fun roundTrip(value: Any) {
    val bytes = ByteArrayOutputStream()
    try {
        ObjectOutputStream(bytes).writeObject(value)
    } catch (e: NotSerializableException) {
        println("refused")
        return
    }
    when (val copy = ObjectInputStream(ByteArrayInputStream(bytes.toByteArray())).readObject()) {
        is Stored -> println(copy.get())
        is Function0<*> -> println(copy())
    }
}

fun main() {
    val word = "word".uppercase()
    roundTrip(Stored { "stateless" })
    roundTrip(Stored { "captured $word" })
    roundTrip(Stored(::named))
    roundTrip(Basket(3).stored(4))
    roundTrip(@JvmSerializableLambda { "annotated $word" })
    roundTrip(::named)
    roundTrip(Basket(3).count())
    println(ObjectStreamClass.lookup(Basket::class.java).serialVersionUID)
}
