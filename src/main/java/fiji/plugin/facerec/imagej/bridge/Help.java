package fiji.plugin.facerec.imagej.bridge;

/**
 * The page behind a dialog's Help button. It is made from the command itself, so it needs no
 * network.
 */
final class Help {
  private Help() {}

  static String page(Options options) {
    StringBuilder html = new StringBuilder("<html><body style='width: 480px'><h2>");
    html.append(escaped(options.label())).append("</h2><p>").append(escaped(options.description()));
    html.append(
        "</p><table><tr><th align=left>Option</th><th align=left>In a macro</th><th align=left>Meaning</th></tr>");
    for (Option option : options.all()) {
      String choices =
          option.choices().isEmpty() ? "" : " One of: " + String.join(", ", option.choices()) + ".";
      html.append("<tr valign=top><td>").append(escaped(option.label()));
      html.append("</td><td><code>").append(escaped(option.key() + "=" + option.defaultText()));
      html.append("</code></td><td>")
          .append(escaped(option.description() + choices))
          .append("</td></tr>");
    }
    return html.append("</table></body></html>").toString();
  }

  static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }
}
