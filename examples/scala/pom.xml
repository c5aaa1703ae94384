<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mien</groupId>
    <artifactId>mien-examples</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>mien-example-scala</artifactId>
  <name>Mien examples: Scala</name>
  <description>Ranks photos by their happiest face.</description>

  <dependencies>
    <dependency>
      <groupId>org.scala-lang</groupId>
      <artifactId>scala3-library_3</artifactId>
      <version>3.10.1</version>
    </dependency>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>emotion-video</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>mien-example-fixtures</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>net.alchim31.maven</groupId>
        <artifactId>scala-maven-plugin</artifactId>
        <version>4.10.0</version>
        <configuration>
          <recompileMode>all</recompileMode>
          <args>
            <arg>-Werror</arg>
          </args>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>compile</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
