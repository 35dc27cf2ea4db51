// release: 8
// min-target: 7
// min-jvm: 8
// flags: --allow-missing *
// Scala's function literals, specialised or not, by-name arguments and SAM conversions behave as before.
// Unboxing null gives zero, and a return from inside a lambda leaves the enclosing method.
package scala_lambdas

import java.util.concurrent.Callable

trait Scale {
  def apply(value: Long, factor: Double): Double
  def twice(value: Long): Double = apply(value, 2)
}

trait Source[T] { def get(): T }
trait TextSource extends Source[String] { def get(): String }

class Metres(val value: Int) extends AnyVal

class Counter(private var count: Int) {
  def next: () => Int = () => { count += 1; count }
}

class Doubling extends Counter(10) {
  override def next: () => Int = () => super.next() * 2
}

object Main {
  def repeat(times: Int)(body: => Unit): Unit = (1 to times).foreach(_ => body)

  def firstEven(numbers: List[Int]): Int = {
    numbers.foreach(number => if (number % 2 == 0) return number)
    -1
  }

  def main(args: Array[String]): Unit = {
    var total = 0L
    repeat(3) { total += 2 }
    val increment: Int => Int = _ + 1
    val mix: (Long, Double) => Boolean = (a, b) => a + total > b
    val shout: Char => String = c => s"$c$total"
    println(s"${increment.andThen(increment)(1)} ${mix(1, 6.5)} ${mix.tupled((0, 6.5))} ${shout('x')}")
    println(increment.asInstanceOf[Any => Any](null))
    println(shout.asInstanceOf[Any => String](null).length)
    val effect: Int => Unit = total += _
    println(List(1, 2).map(effect).size + total)
    println(firstEven(List(1, 4, 6)))
    println(s"${new Counter(1).next()} ${new Doubling().next()}")

    val scale: Scale = (value, factor) => value * factor + total
    val text: TextSource = () => "text"
    val source: Source[String] = text
    val callable: Callable[Int] = () => 7
    val longer: Metres => Metres = metres => new Metres(metres.value + 1)
    println(s"${scale.twice(4)} ${source.get()} ${callable.call()} ${longer(new Metres(1)).value}")
    println((for (a <- 1 to 3; b <- "xy" if a != 2) yield s"$a$b").mkString(" "))
  }
}
