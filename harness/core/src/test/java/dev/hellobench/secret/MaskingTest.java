package dev.hellobench.secret;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
              Running 5s test @ http://ann:p@ss@shop:80/a?ms=20&api_key=abc&n=1 => Running 5s test @ http://***@shop:80/a?ms=20&api_key=***&n=1
              /a?X-Amz-Signature=abc&accessToken=def => /a?X-Amz-Signature=***&accessToken=***
              wrk -H 'Cookie: a=1; b=2' -H "Accept: */*" -c4 http://shop/ => wrk -H 'Cookie: ***' -H "Accept: */*" -c4 http://shop/
              wrk -H X-Tenant:abc http://shop/ => wrk -H X-Tenant:*** http://shop/
              ab -A ann:pw -C sid=1 -c 4 http://shop/ => ab -A *** -C *** -c 4 http://shop/
              java -Xmx1g -Ddb.password='a b' -Dkey=1 app --token abc => java -Xmx1g -Ddb.password=*** -Dkey=*** app --token ***
              -Durl=jdbc:sqlserver://db;user=sa;password=abc;ssl=1 => -Durl=jdbc:sqlserver://db;user=sa;password=***;ssl=1
              -Ddb=postgres://ann:a/b#c@db/shop => -Ddb=postgres://***@db/shop
          -javaagent:a.jar=mode=x,token=abc => -javaagent:a.jar=mode=x,token=***
              --json={"user":"ann","password":"a b"} => --json={"user":"ann","password":"***"}
          """)
  void aSecretIsFoundByItsName(String line, String masked) {
    assertThat(Masking.text(line)).isEqualTo(masked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/sleep?ms=20&keyword=java&author=ann",
        "java -Xmx512m -XX:MaxTenuringThreshold=2 --keep-alive --threads 4",
        "sb -u http://shop:80/a -c 40 -N 30",
        "--auth=false --token=${TOKEN}",
        "ssh ann@bench1",
        "http://shop:${PORT}/users/ann@example.com",
        "http://shop:{port}/?mail=ann@example.com",
        "http://shop/?mail=ann@example.com"
      })
  void otherTextStays(String line) {
    assertThat(Masking.text(line)).isEqualTo(line);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The paths are those of POSIX")
  void theHomeFolderIsATildeOnlyWhereAPathBegins() {
    String home = System.getProperty("user.home");
    String others = " /mnt%1$s/a %1$s2/a http://shop:80%1$s/a".formatted(home);

    String shortened = HomeFolder.shorten(home + " -Dlog=" + home + "/a.log" + others);

    assertThat(shortened).isEqualTo("~ -Dlog=~/a.log" + others);
    assertThat(HomeFolder.expand("~/a.jar /~ann HEAD~1")).matches("/[^~]+/a.jar /~ann HEAD~1");
  }

  @Test
  void aTokenMayBeginWithADash() {
    Masking masking = new Masking((name, value) -> Masking.MASK);

    assertThat(masking.word("--token", "-Xk2_9f")).isEqualTo("***");
    assertThat(masking.line("app -Dauth -Xmx1g --auth --token -Xk2_9f"))
        .isEqualTo("app -Dauth -Xmx1g --auth --token ***");
    assertThat(masking.word("--auth", "--threads")).isEqualTo("--threads");
    assertThat(masking.word("-Dauth", "-Xmx1g")).isEqualTo("-Xmx1g");
  }
}
