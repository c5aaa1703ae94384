<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mien</groupId>
    <artifactId>mien-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>mien-examples</artifactId>
  <packaging>pom</packaging>
  <name>Mien examples</name>
  <description>Small programs that use only the public API.</description>

  <modules>
    <module>fixtures</module>
    <module>basics</module>
    <module>kiosk</module>
    <module>chatbot</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.mien</groupId>
        <artifactId>mien-example-fixtures</artifactId>
        <version>${project.version}</version>
        <scope>test</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>emotion-impl</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <configuration>
            <!-- These tests mostly load frameworks, so the optimizing compiler only costs CPU time. -->
            <argLine>--enable-native-access=ALL-UNNAMED -XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Large downloads, and tests that need Chromium, ChromeDriver and Xvfb. -->
    <profile>
      <id>heavy</id>
      <modules>
        <module>kotlin</module>
        <module>scala</module>
        <module>clojure</module>
        <module>spark</module>
        <module>screen-tests</module>
      </modules>
    </profile>

    <!-- Writes the class path that the `run` script starts an example with. -->
    <profile>
      <id>run</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>process-classes</phase>
                <goals>
                  <goal>build-classpath</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputFile>${project.build.directory}/classpath</outputFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
