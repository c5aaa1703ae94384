package dev.mien.examples.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.cli.Main;
import dev.mien.examples.fixtures.Portraits;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** The page of {@code mien analyze --report}. */
@Timeout(240)
class ReportPageTest {
  private static final String MARKUP = "<img src=x> & " + "long".repeat(40) + ".mp4";

  @TempDir static Path directory;
  private static ChromeDriver browser;
  private static Path clip;

  @BeforeAll
  static void startBrowser() throws IOException {
    clip = Portraits.writeVideo(Portraits.renderTwoVisits(), directory.resolve("visits.mp4"));
    browser = Chromium.start(directory.resolve("profile"));
  }

  @AfterAll
  static void quitBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @Test
  void listsAndChartsEachVisit() {
    openReport("one.html", clip.toString());
    List<WebElement> rows = browser.findElements(By.cssSelector("#videos tbody tr"));
    assertThat(rows).hasSize(3);
    assertThat(rows.get(0).getText()).contains("visits.mp4", "2 visits");
    assertThat(rows.get(1).getText()).contains("Visit 1", "neutral");
    assertThat(rows.get(2).getText()).contains("Visit 2", "happiness");

    rows.get(2).findElement(By.tagName("a")).click();
    WebElement smilingVisit = browser.findElement(By.cssSelector("article:target"));
    assertThat(smilingVisit.getText()).contains("Mean valence", "Most positive");
    int plotHeight =
        smilingVisit.findElement(By.cssSelector(".plot.valence-plot")).getSize().height;
    assertThat(smilingVisit.findElement(By.cssSelector("path.up:not(.pale)")).getSize().height)
        .as("a smile fills the upper half")
        .isBetween(plotHeight * 2 / 5, plotHeight / 2 + 1);
    assertSelfContainedAndNoOverflow();
  }

  @Test
  void linksEachOfFiftyVideosToItsSection() throws IOException {
    Path study = Files.createDirectory(directory.resolve("study"));
    for (int i = 0; i < 50; i++) {
      Files.copy(clip, study.resolve(i == 0 ? MARKUP : "take " + i + ".mp4"));
    }
    openReport("fifty.html", study.toString(), "--to", "0.2");
    List<WebElement> links = browser.findElements(By.cssSelector("#videos th a"));
    assertThat(links).hasSize(50);
    assertThat(links.get(0).getText()).isEqualTo(MARKUP);
    links.get(49).click();
    assertThat(browser.findElement(By.cssSelector(":target h2")).getText()).contains("take 9.mp4");
    assertSelfContainedAndNoOverflow();
  }

  @Test
  void comparesAndSortsConditionsAndIntervals() throws IOException {
    Files.copy(clip, directory.resolve("second.mp4"));
    Path table =
        Files.writeString(
            directory.resolve("study.csv"),
            """
            file,participant,condition,interval,start,end
            visits.mp4,P10,<img src=x>,after,4.5,
            visits.mp4,P10,control,before,0,3
            second.mp4,P9,control,before,0,3
            """);
    openReport("study.html", "--study", table.toString());
    assertThat(browser.findElement(By.tagName("h1")).getText())
        .isEqualTo("4 visits in 2 videos of 2 participants");
    assertThat(getRowHeadings("intervals")).containsExactly("before", "after");

    clickHeading("conditions", "Mean valence");
    assertThat(getRowHeadings("conditions")).containsExactly("control", "<img src=x>");
    clickHeading("conditions", "Mean valence");
    assertThat(getRowHeadings("conditions")).containsExactly("<img src=x>", "control");
    clickHeading("participants", "Participant");
    assertThat(getRowHeadings("participants")).containsExactly("P9", "P10", "P10");
    clickHeading("videos", "Video");
    assertThat(getRowHeadings("videos")).containsExactly("second.mp4", "visits.mp4");
    assertSelfContainedAndNoOverflow();
  }

  private static void clickHeading(String tableId, String heading) {
    browser
        .findElement(By.xpath("//table[@id='%s']//button[.='%s']".formatted(tableId, heading)))
        .click();
  }

  private static List<String> getRowHeadings(String tableId) {
    return browser.findElements(By.cssSelector("#" + tableId + " tbody th")).stream()
        .map(WebElement::getText)
        .toList();
  }

  private static void assertSelfContainedAndNoOverflow() {
    assertThat(browser.findElements(By.cssSelector("img, image, link, [src]"))).isEmpty();
    for (int width : new int[] {360, 920, 1400}) {
      browser.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
      assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(width);
    }
  }

  private static void openReport(String name, String... arguments) {
    Path page = directory.resolve(name);
    String[] command =
        Stream.concat(Stream.of("analyze", "--report", page.toString()), Stream.of(arguments))
            .toArray(String[]::new);
    StringWriter err = new StringWriter();
    int status = Main.run(new PrintWriter(Writer.nullWriter()), new PrintWriter(err), command);
    assertThat(status).as(err.toString()).isZero();
    browser.get(page.toUri().toString());
  }
}
