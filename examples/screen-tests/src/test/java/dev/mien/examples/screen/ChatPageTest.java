package dev.mien.examples.screen;

import static dev.mien.examples.fixtures.Portraits.SMILING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.ImageFrame;
import dev.mien.examples.chatbot.Chatbot;
import dev.mien.examples.fixtures.Portraits;
import dev.mien.stream.StreamRegistry;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;

/** The chatbot's page and the starter's browser module, with a fake camera. */
@Timeout(240)
class ChatPageTest {
  private static final String MARKUP = "<b>Good</b> morning & <img src=x>";

  @TempDir static Path directory;
  private static ChromeDriver browser;
  private ConfigurableApplicationContext server;
  private StreamRegistry registry;

  static class CookieCsrfConfiguration {
    @Bean
    Customizer<HttpSecurity> cookieCsrf() {
      return http -> http.csrf(csrf -> csrf.spa());
    }
  }

  @BeforeAll
  static void startBrowser() throws IOException {
    // Motion JPEG is a concatenation of JPEG images.
    Path video = directory.resolve("camera.mjpeg");
    BufferedImage portrait = ImageIO.read(SMILING.toFile());
    try (OutputStream output = Files.newOutputStream(video)) {
      for (int i = 0; i < 30; i++) {
        ImageIO.write(Portraits.renderFrame(portrait, i), "jpeg", output);
      }
    }
    browser =
        Chromium.start(
            directory.resolve("profile"),
            "--use-fake-ui-for-media-stream",
            "--use-fake-device-for-media-stream",
            "--use-file-for-fake-video-capture=" + video);
  }

  @AfterAll
  static void quitBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @AfterEach
  void stopServer() {
    browser.manage().deleteAllCookies();
    browser.get("about:blank");
    server.close();
  }

  @Test
  void usesCameraOnlyBetweenConsentAndStop() throws Exception {
    openPage(new SpringApplicationBuilder(Chatbot.class));
    findInCamera("#toggle").click();
    assertThat(findInCamera("dialog").getText()).contains("stores no image");
    saveScreenshot("chatbot-consent.png");
    findInCamera("#decline").click();
    assertThat(sendMessage("Hello")).contains("cannot see you");
    assertThat(evaluate("tracks.length")).isEqualTo(0L);
    assertThat(getIndicatorText()).isEqualTo("The camera is off.");

    startCamera();
    waitForSmilingFrames(20);
    assertThat(getIndicatorText()).isEqualTo("The camera is on.");
    assertThat(sendMessage("My parcel has arrived")).contains("smile");
    saveScreenshot("chatbot.png");
    assertThat(sendMessage(MARKUP)).contains(MARKUP);
    assertThat(browser.findElements(By.cssSelector("#log li *"))).isEmpty();

    findInCamera("#toggle").click();
    assertThat(evaluate("tracks.map((track) => track.readyState)")).isEqualTo(List.of("ended"));
    assertThat(getIndicatorText()).isEqualTo("The camera is off.");
    Await.until("the session to close", () -> registry.sessionCount() == 0);
    assertThat(sendMessage("And now?")).contains("cannot see you");

    startCamera();
    waitForSmilingFrames(1);
    assertThat(evaluate("listRequests().filter(({ name }) => !name.startsWith(origin))"))
        .isEqualTo(List.of());
    // An expired HTTP session invalidates both the CSRF token and the stream's key.
    browser.manage().deleteAllCookies();
    Await.until("a second session", () -> registry.sessionCount() == 2);
    waitForSmilingFrames(1);

    browser.navigate().refresh();
    Await.until("the second session to close", () -> registry.sessionCount() == 1);
  }

  @Test
  void backsOffUnderOverloadAndStopsOnPermanentError() throws Exception {
    openPage(
        new SpringApplicationBuilder(Chatbot.class, CookieCsrfConfiguration.class)
            .properties("mien.registry.max-frames-in-flight=1"));
    ImageFrame frame = ImageFrame.of(Portraits.renderEmptyFrame());
    var decoded = new CompletableFuture<ImageFrame>();
    Thread.startVirtualThread(() -> registry.push("blocker", decoded::join));
    String rejections = "listRequests().filter(({ responseStatus }) => responseStatus === 503)";
    try {
      Await.until("a frame in flight", () -> registry.framesInFlight() == 1);
      startCamera();
      Await.until("two rejections", () -> (Long) evaluate(rejections + ".length") >= 2);
      assertThat(getIndicatorText()).isEqualTo("The camera is on. Waiting for the server.");
    } finally {
      decoded.complete(frame);
    }
    Object gapMillis = evaluate("(([a, b]) => b.startTime - a.startTime)(" + rejections + ")");
    assertThat(((Number) gapMillis).doubleValue()).as("Retry-After").isGreaterThanOrEqualTo(1000);
    waitForSmilingFrames(1);
    assertThat(getIndicatorText()).isEqualTo("The camera is on.");
    assertThat(browser.manage().getCookieNamed("XSRF-TOKEN")).isNotNull();

    evaluate("OffscreenCanvas.prototype.convertToBlob = async () => new Blob(['text'])");
    Await.until("an error", () -> findInCamera("[part=error]").isDisplayed());
    assertThat(findInCamera("[part=error]").getText()).contains("image/jpeg");
    assertThat(evaluate("tracks.map((track) => track.readyState)")).isEqualTo(List.of("ended"));
  }

  /** Starts the server, and makes the page record its camera tracks and its smiling frames. */
  private void openPage(SpringApplicationBuilder application) {
    server = application.run("--server.port=0");
    registry = server.getBean(StreamRegistry.class);
    browser.get(
        server.getEnvironment().resolvePlaceholders("http://127.0.0.1:${local.server.port}/"));
    browser.executeScript(
        """
        performance.setResourceTimingBufferSize(100_000);
        window.listRequests = () => performance.getEntriesByType("resource");
        window.tracks = [];
        const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
        navigator.mediaDevices.getUserMedia = async (constraints) => {
          const stream = await getUserMedia(constraints);
          tracks.push(...stream.getTracks());
          return stream;
        };
        addEventListener("mien-scores", ({ detail }) => {
          if (detail[0]?.top === "happiness") window.smileCount++;
        });
        """);
  }

  private static void startCamera() {
    findInCamera("#toggle").click();
    findInCamera("#accept").click();
  }

  private static void waitForSmilingFrames(int frameCount) throws InterruptedException {
    evaluate("window.smileCount = 0");
    Await.until("smiling frames", () -> (Long) evaluate("smileCount") >= frameCount);
  }

  /** Returns the reply. */
  private static String sendMessage(String message) throws InterruptedException {
    By replies = By.className("bot");
    int replyIndex = browser.findElements(replies).size();
    browser.findElement(By.id("message")).sendKeys(message, Keys.ENTER);
    Await.until("a reply", () -> browser.findElements(replies).size() > replyIndex);
    return browser.findElements(replies).get(replyIndex).getText();
  }

  private static Object getIndicatorText() {
    return browser.executeScript(
        "return arguments[0].innerText.trim()", findInCamera("[part=indicator]"));
  }

  private static WebElement findInCamera(String selector) {
    return browser
        .findElement(By.tagName("mien-camera"))
        .getShadowRoot()
        .findElement(By.cssSelector(selector));
  }

  private static Object evaluate(String expression) {
    return browser.executeScript("return " + expression);
  }

  private static void saveScreenshot(String name) throws IOException {
    Files.write(Path.of("target", name), browser.getScreenshotAs(OutputType.BYTES));
  }
}
