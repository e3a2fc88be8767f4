package dev.hellobench.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class MessageTest {
  private static final Message NESTED =
      Message.of("{0} to {1}", "$0\\", Durations.approximately(Duration.ofMinutes(9)));

  record Stored(Message reason) {}

  private static String chinese(Message message) {
    return Messages.in(Language.ZH, message::text);
  }

  private static Message read(JsonNode json) {
    return Json.storedReader(json, Stored.class).<Stored>readValue(json).reason();
  }

  @Test
  void aValueStaysTextUnlessItIsAMessage() {
    assertThat(Message.of("{0} and {1}", "{1}", "$0\\").english()).isEqualTo("{1} and $0\\");
    assertThat(chinese(NESTED)).contains("$0\\", "9 分钟").doesNotContain("to");
    assertThat(chinese(Message.verbatim("{0} min"))).isEqualTo("{0} min");
    assertThat(Messages.language()).isEqualTo(Language.EN);
  }

  @Test
  void aStoredMessageIsEnglishForScriptsAndCanStillBeTranslated() {
    JsonNode json = Messages.in(Language.ZH, () -> Json.toStored(new Stored(NESTED)));

    assertThat(json.path("reason").asString()).isEqualTo("$0\\ to 9 min");
    assertThat(read(json)).isEqualTo(NESTED);
  }

  @Test
  void aSentenceThatWasStoredWithoutItsTemplateIsShownAsItIs() {
    ObjectNode json = Json.MAPPER.createObjectNode().put("reason", "from 3 to 9 min, said {0}");

    assertThat(chinese(read(json))).isEqualTo("from 3 to 9 min, said {0}");
  }
}
