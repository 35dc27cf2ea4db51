// release: 8
// min-target: 7
// min-jvm: 8
// flags: --allow-missing *
// Trait initialisers run in linearisation order, and stacked super calls, lazy values, private methods,
// lambdas and local classes in traits all work.
package scala_traits

trait Base {
  println("initialising Base")
  val label: String = "base"
  var calls = 0
  lazy val costly: String = { println("computing"); label + " computed" }

  def describe(text: String): String = { calls += 1; bracket(text) }
  def later(suffix: String): () => String = () => bracket(label + suffix)
  def local: AnyRef = { class Local; new Local }
  private def bracket(text: String) = s"[$text]"
}

trait Loud extends Base {
  println(s"initialising Loud after $label")
  override def describe(text: String): String = super.describe(text + "!")
}

trait Twice extends Base {
  println("initialising Twice")
  override def describe(text: String): String = super.describe(text) * 2
}

trait Printable { override def toString = "printable" }

trait Parser[T] {
  def parse(text: String): T
  def parseAll(texts: String*): List[T] = texts.toList.map(parse)
}

trait Lengths extends Parser[Int] { def parse(text: String): Int = text.length }

class Stacked extends Twice with Loud with Printable {
  println("initialising Stacked")
  def direct: String = super[Twice].describe("direct")
}

case class Version(number: Int) extends Ordered[Version] {
  def compare(other: Version): Int = number - other.number
}

object Main extends Lengths {
  def main(args: Array[String]): Unit = {
    val stacked = new Stacked
    println(s"$stacked ${stacked.describe("a")} ${stacked.direct} ${stacked.calls}")
    println(s"${stacked.costly}, ${stacked.costly}, ${stacked.later("?")()}")
    println(stacked.local.getClass.getEnclosingClass.getSimpleName)
    println(new Loud with Twice {}.describe("b"))
    println(parseAll("a", "bcd"))
    println(s"${Version(1) < Version(2)} ${List(Version(2), Version(1)).sorted}")
  }
}
