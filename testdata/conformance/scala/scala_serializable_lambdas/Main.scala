// release: 8
// min-target: 7
// min-jvm: 8
// flags: --allow-missing *
// Scala's function literals are serializable, in classes, objects and traits, and each comes back as itself.
// A SAM conversion is serializable if its trait is.
package scala_serializable_lambdas

import java.io._

trait Stored extends Serializable { def get(): String }

trait Greeter extends Serializable {
  def name: String
  def greeter: String => String = greeting => s"$greeting, $name"
}

class Basket(items: Int) extends Greeter {
  def name = "basket"
  def count(extra: Long): () => Long = () => items + extra
}

object Main {
  def copy[T](value: T): T = {
    val bytes = new ByteArrayOutputStream
    val out = new ObjectOutputStream(bytes)
    out.writeObject(value)
    out.close()
    new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray)).readObject().asInstanceOf[T]
  }

  def main(args: Array[String]): Unit = {
    val offset = args.length + 0.5
    val functions = Array[Int => Double](_ + 1.0, _ * 2.0, _ + offset, _ - offset)
    println(copy(copy(functions)).map(_(10)).mkString(" "))
    println(copy(functions(0).andThen(_.toString + "!"))(1))
    println(copy(new Basket(3).count(4))())
    println(copy(new Basket(3).greeter)("hello"))
    val stored: Stored = () => s"stored $offset"
    println(copy(stored).get())

    val opaque = new Object
    try copy(() => opaque.hashCode)
    catch { case e: NotSerializableException => println("refused " + e.getMessage) }
    println(ObjectStreamClass.lookup(classOf[Basket]).getSerialVersionUID)
  }
}
