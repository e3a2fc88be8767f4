package dev.hellobench.text;

/** A mistake that the user can put right. The message names the cause and the remedy. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private final Message message;

  public UsageException(Message message) {
    super(message.english());
    this.message = message;
  }

  public UsageException(String template, Object... values) {
    this(Message.of(template, values));
  }

  public Message message() {
    return message;
  }
}
