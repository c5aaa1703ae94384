package dev.mien.examples.screen;

import static dev.mien.examples.fixtures.Portraits.NEUTRAL;

import dev.mien.examples.kiosk.Kiosk;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.io.File;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JToggleButton;

/** Starts the kiosk on a display, watches the screen and clicks, and prints what it saw. */
public final class KioskRobot {
  private static final int HAPPINESS = 0xffffc94d;
  private static final int NEUTRAL = 0xffa9bad0;
  private static final int MIN_PIXEL_COUNT = 400;

  private final Robot robot;

  private KioskRobot() throws AWTException {
    robot = new Robot();
  }

  /** Takes the video, and the file for a screenshot. */
  public static void main(String[] args) throws Exception {
    var kiosk =
        new FutureTask<Void>(() -> {
          Kiosk.main(new String[] {args[0]});
          return null;
        });
    // The window would outlive a failure.
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
      failure.printStackTrace();
      Runtime.getRuntime().halt(1);
    });
    new Thread(kiosk).start();
    Await.until("the window", () -> Arrays.stream(Frame.getFrames()).anyMatch(Frame::isShowing));
    new KioskRobot().runScenario(new File(args[1]));
    kiosk.get();
    System.out.println("closed");
  }

  private void runScenario(File screenshot) throws Exception {
    Frame window = Frame.getFrames()[0];
    waitForSmileAfterNeutralVisit();
    ImageIO.write(robot.createScreenCapture(window.getBounds()), "png", screenshot);

    Rectangle button =
        findBounds(component ->
            component instanceof JToggleButton toggle && toggle.getText().equals("sequential"));
    robot.mouseMove((int) button.getCenterX(), (int) button.getCenterY());
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    Await.until(
        "a fresh timeline",
        () ->
            countPixels("TimelineCard", HAPPINESS) < MIN_PIXEL_COUNT
                || countPixels("TimelineCard", NEUTRAL) < MIN_PIXEL_COUNT);
    System.out.println("saw a fresh timeline");
    waitForSmileAfterNeutralVisit();

    window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING));
  }

  private void waitForSmileAfterNeutralVisit() throws InterruptedException {
    Await.until(
        "a smile after a neutral visit",
        () ->
            countPixels("TimelineCard", HAPPINESS) > MIN_PIXEL_COUNT
                && countPixels("TimelineCard", NEUTRAL) > MIN_PIXEL_COUNT
                && countPixels("ScoresCard", HAPPINESS) > MIN_PIXEL_COUNT
                && countPixels("PreviewCard", HAPPINESS) > MIN_PIXEL_COUNT
                && countPixels("VisitCard", NEUTRAL) > 0);
    System.out.println("saw a smile");
  }

  private long countPixels(String card, int color) {
    BufferedImage capture =
        robot.createScreenCapture(
            findBounds(component -> component.getClass().getSimpleName().equals(card)));
    int[] pixels =
        capture.getRGB(0, 0, capture.getWidth(), capture.getHeight(), null, 0, capture.getWidth());
    return Arrays.stream(pixels).filter(pixel -> pixel == color).count();
  }

  private static Rectangle findBounds(Predicate<Component> predicate) {
    Component component =
        streamDescendants(Frame.getFrames()[0]).filter(predicate).findFirst().orElseThrow();
    return new Rectangle(component.getLocationOnScreen(), component.getSize());
  }

  private static Stream<Component> streamDescendants(Component root) {
    Component[] children =
        root instanceof Container container ? container.getComponents() : new Component[0];
    return Stream.concat(
        Stream.of(root), Arrays.stream(children).flatMap(KioskRobot::streamDescendants));
  }
}
