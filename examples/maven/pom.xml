<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>example</artifactId>
  <version>1.0</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>

    <desugar.path>desugar</desugar.path>
    <desugar.target>7</desugar.target>
    <desugar.jvm>${env.JAVA7_HOME}/bin/java</desugar.jvm>
    <!-- Not in place: javac must go on seeing default and static interface methods. -->
    <desugar.directory>${project.build.directory}/desugared</desugar.directory>
  </properties>

  <dependencies>
    <dependency>
      <groupId>junit</groupId>
      <artifactId>junit</artifactId>
      <version>4.13.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.13.0</version>
      </plugin>

      <!-- Otherwise the classes of a deleted source would stay in the output. -->
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.3.2</version>
        <executions>
          <execution>
            <id>clean-desugared</id>
            <phase>initialize</phase>
            <goals><goal>clean</goal></goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset><directory>${desugar.directory}</directory></fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>desugar-classes</id>
            <phase>process-classes</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>${desugar.path}</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>${project.build.outputDirectory}</argument>
                <argument>-o</argument>
                <argument>${desugar.directory}/classes</argument>
                <argument>--target=${desugar.target}</argument>
                <argument>--classpath</argument>
                <classpath/>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>desugar-test-classes</id>
            <phase>process-test-classes</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <skip>${maven.test.skip}</skip>
              <executable>${desugar.path}</executable>
              <classpathScope>test</classpathScope>
              <arguments>
                <argument>${project.build.testOutputDirectory}</argument>
                <argument>-o</argument>
                <argument>${desugar.directory}/test-classes</argument>
                <argument>--target=${desugar.target}</argument>
                <argument>--classpath</argument>
                <classpath/>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <!-- The forked side of Surefire 3 needs Java 8. -->
        <version>2.22.2</version>
        <configuration>
          <jvm>${desugar.jvm}</jvm>
          <classesDirectory>${desugar.directory}/classes</classesDirectory>
          <testClassesDirectory>${desugar.directory}/test-classes</testClassesDirectory>
        </configuration>
      </plugin>

      <!-- A second jar, since other modules compile against the main one. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <executions>
          <execution>
            <id>desugared-jar</id>
            <goals><goal>jar</goal></goals>
            <configuration>
              <classesDirectory>${desugar.directory}/classes</classesDirectory>
              <classifier>java${desugar.target}</classifier>
              <!-- The plugin goes by file times, which desugar carries over from its input. -->
              <forceCreation>true</forceCreation>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
