<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mien</groupId>
    <artifactId>mien-examples</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>mien-example-screen-tests</artifactId>
  <name>Mien examples: screen tests</name>
  <description>Drives the kiosk's window under Xvfb, and the chatbot's page and the report in Chromium.</description>

  <dependencies>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>mien-example-kiosk</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>mien-example-chatbot</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>mien-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.55.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.mien</groupId>
      <artifactId>mien-example-fixtures</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
