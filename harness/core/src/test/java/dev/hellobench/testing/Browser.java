package dev.hellobench.testing;

import dev.hellobench.host.Programs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.SessionNotCreatedException;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.chromium.ChromiumNetworkConditions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.print.PrintOptions;

/** A real Chromium without a window, and with its network off. */
public final class Browser implements AutoCloseable {
  // It would warn that it lacks bindings to this version of the DevTools, which we do not use.
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  private final ChromeDriver driver;

  private Browser(ChromeDriver driver) {
    this.driver = driver;
    ChromiumNetworkConditions offline = new ChromiumNetworkConditions();
    offline.setOffline(true);
    driver.setNetworkConditions(offline);
  }

  /** The driver is named, or Selenium would download one. */
  public static Optional<Browser> start() {
    SELENIUM.setLevel(Level.SEVERE);
    ChromeOptions options =
        new ChromeOptions()
            // The sandbox cannot be had as root, which is how containers run.
            .addArguments(
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--host-resolver-rules=MAP * ~NOTFOUND");
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, Level.ALL.getName()));
    try {
      return Programs.onPath("chromedriver")
          .map(
              program ->
                  new Browser(
                      new ChromeDriver(
                          new ChromeDriverService.Builder()
                              .usingDriverExecutable(program.toFile())
                              .build(),
                          options)));
    } catch (SessionNotCreatedException e) {
      System.out.println(e.getRawMessage());
      return Optional.empty();
    }
  }

  public void open(Path page, int width, String colourScheme) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
    driver.get(page.toUri().toString());
  }

  /** Scrolls there, and returns once it has a chart. */
  public void awaitChartIn(String selector) {
    driver.executeAsyncScript(
        """
        const [selector, done] = arguments;
        const place = document.querySelector(selector);
        place.scrollIntoView();
        (function look() { place.querySelector(".plot svg") ? done() : requestAnimationFrame(look); })();
        """,
        selector);
  }

  public Object value(String expression) {
    return driver.executeScript("return " + expression);
  }

  /** The text of each element that the selector finds. */
  public List<String> texts(String selector) {
    return ((List<?>)
            driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(found =>"
                    + " found.textContent)",
                selector))
        .stream().map(String::valueOf).toList();
  }

  public void click(String selector) {
    driver.findElement(By.cssSelector(selector)).click();
  }

  public void print() {
    driver.print(new PrintOptions());
  }

  /** All that was written to the console since the last call. */
  public List<String> console() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
