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
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.chromium.ChromiumNetworkConditions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput;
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
    // Otherwise the same page would keep its scroll position and its history.
    driver.get("about:blank");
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

  /** Clicks at a place in the window. */
  public void clickAt(int x, int y) {
    new Actions(driver).moveToLocation(x, y).click().perform();
  }

  /** Drags the mouse across an element, as one does to select its text. */
  public void dragAcross(String selector) {
    WebElement element = centred(selector);
    int reach = element.getSize().getWidth() / 2 - 2;
    new Actions(driver)
        .moveToElement(element, -reach, 0)
        .clickAndHold()
        .moveToElement(element, reach, 0)
        .release()
        .perform();
  }

  /** Moves the mouse that many pixels to the right of an element's middle. */
  public void hover(String selector, int right) {
    new Actions(driver).moveToElement(centred(selector), right, 0).perform();
  }

  public void turnWheelAt(int x, int y) {
    new Actions(driver)
        .scrollFromOrigin(WheelInput.ScrollOrigin.fromViewport(x, y), 0, 600)
        .perform();
  }

  public void type(String selector, String text) {
    driver.findElement(By.cssSelector(selector)).sendKeys(text);
  }

  public void back() {
    driver.navigate().back();
  }

  /** Returns once the expression is true, and fails if it never is. */
  public void await(String expression) {
    driver.executeAsyncScript(
        "const done = arguments[0]; (function look() { (%s) ? done() : requestAnimationFrame(look); })();"
            .formatted(expression));
  }

  /** Gives the page the time to lay out and draw what has come into sight. */
  public void awaitFrames() {
    driver.executeAsyncScript(
        "const done = arguments[0]; let left = 10; (function next() { left-- ?"
            + " requestAnimationFrame(next) : done(); })();");
  }

  private WebElement centred(String selector) {
    WebElement element = driver.findElement(By.cssSelector(selector));
    driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
    awaitFrames();
    return element;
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
