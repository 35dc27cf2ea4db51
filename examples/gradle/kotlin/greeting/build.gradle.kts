plugins { `java-library` }

sourceSets.main { java.srcDir("../../src/greeting") }

dependencies { api(project(":text")) }
