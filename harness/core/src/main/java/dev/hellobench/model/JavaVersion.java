package dev.hellobench.model;

/** Which Java a server ran on. */
public record JavaVersion(int feature, String version, String vendor) {

  public String describe() {
    return vendor.isEmpty() ? version : version + " (" + vendor + ")";
  }
}
