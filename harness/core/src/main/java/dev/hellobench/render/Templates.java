package dev.hellobench.render;

import dev.hellobench.text.Json;
import dev.hellobench.text.Messages;
import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import freemarker.template.TemplateMethodModelEx;
import freemarker.template.TemplateModel;
import freemarker.template.utility.DeepUnwrap;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Locale;
import java.util.Map;

/** Fills the templates beside this class. By their extensions, FreeMarker escapes every value. */
public final class Templates {
  private static final Configuration FREEMARKER = configuration();

  private Templates() {}

  /** A template sees the record as its JSON would look, with snake_case names. */
  public static String render(String name, Record view) {
    StringWriter text = new StringWriter();
    try {
      FREEMARKER.getTemplate(name).process(Json.MAPPER.convertValue(view, Map.class), text);
    } catch (IOException | TemplateException e) {
      throw new IllegalStateException("The template " + name + " is broken", e);
    }
    return text.toString();
  }

  /** JSON that cannot end the script element which holds it. */
  private static String json(Object value) {
    return Json.MAPPER.writeValueAsString(value).replace("<", "\\u003c");
  }

  private static Configuration configuration() {
    Configuration configuration = new Configuration(Configuration.VERSION_2_3_34);
    configuration.setClassForTemplateLoading(Templates.class, "");
    configuration.setDefaultEncoding("UTF-8");
    configuration.setLocale(Locale.ROOT);
    configuration.setLocalizedLookup(false);
    configuration.setNumberFormat("0.#");
    configuration.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
    configuration.setSharedVariable(
        "tr", (TemplateMethodModelEx) arguments -> Messages.tr(arguments.get(0).toString()));
    configuration.setSharedVariable(
        "json",
        (TemplateMethodModelEx)
            arguments -> json(DeepUnwrap.unwrap((TemplateModel) arguments.get(0))));
    return configuration;
  }
}
