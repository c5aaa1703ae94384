<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mien</groupId>
    <artifactId>mien-examples</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>mien-example-clojure</artifactId>
  <name>Mien examples: Clojure</name>
  <description>Prints the faces in photos as data.</description>

  <dependencies>
    <dependency>
      <groupId>org.clojure</groupId>
      <artifactId>clojure</artifactId>
      <version>1.12.8</version>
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
    <resources>
      <!-- Clojure compiles its source on loading. -->
      <resource>
        <directory>src/main/clojure</directory>
      </resource>
    </resources>
  </build>
</project>
