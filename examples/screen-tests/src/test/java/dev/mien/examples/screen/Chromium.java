package dev.mien.examples.screen;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts the browser that is on the PATH, without a window. */
final class Chromium {
  private Chromium() {}

  static ChromeDriver start(Path profile, String... flags) {
    var options = new ChromeOptions().setBinary(findExecutable("chromium"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--window-size=1100,800",
        "--user-data-dir=" + profile);
    options.addArguments(flags);
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    // Naming the driver keeps Selenium from downloading one.
    var driver =
        new ChromeDriverService.Builder().usingDriverExecutable(findExecutable("chromedriver"));
    return new ChromeDriver(driver.build(), options);
  }

  private static File findExecutable(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
  }
}
