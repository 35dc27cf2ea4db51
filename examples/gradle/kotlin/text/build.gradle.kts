plugins { `java-library` }

sourceSets.main { java.srcDir("../../src/text") }
