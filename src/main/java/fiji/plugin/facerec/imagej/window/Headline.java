package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.evaluate.Comparison;
import fiji.plugin.facerec.evaluate.ConfidenceInterval;
import fiji.plugin.facerec.evaluate.Score;
import fiji.plugin.facerec.work.Phrases;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A run's answer in words. */
public final class Headline {
  final String answer;
  final String context;

  /** The gist, for the list of runs. */
  final String brief;

  final @Nullable ScoredRun scored;

  /** {@code context} names the method, the data and the split. */
  public Headline(String answer, String context, String brief) {
    this(answer, context, brief, null);
  }

  private Headline(String answer, String context, String brief, @Nullable ScoredRun scored) {
    this.answer = answer;
    this.context = context;
    this.brief = brief;
    this.scored = scored;
  }

  /** "89 of 100 right, 89% (81–94%)". {@code variant} is the method's own changed options. */
  public static Headline of(ScoredRun run, String variant) {
    Score score = run.result();
    String size =
        score.components().d() == 0
            ? ""
            : " with "
                + score.components()
                + (score.components().steps() == 1 ? " component" : " components");
    String context =
        run.method + (variant.isEmpty() ? "" : " (" + variant + ")") + size + " on " + run.source();
    if (score.tested() == 0) {
      return new Headline(
          "Trained on " + Phrases.count(score.trained(), "image") + ", and tested none",
          context,
          "Not tested · " + run.data);
    }
    return new Headline(
        String.format(Locale.ROOT, "%,d of %,d right, ", score.correct(), score.tested())
            + withInterval(score),
        context,
        percent(score) + " · " + run.data,
        run);
  }

  /** Names the best method: with a sweep, at the highest point of all. */
  public static Headline of(Comparison comparison, String swept, String data, String split) {
    Comparison.Point best =
        comparison.points().stream()
            .filter(point -> point.score().isPresent())
            .max(Comparator.comparingDouble(point -> point.score().get().accuracy()))
            .orElseThrow(IllegalStateException::new);
    Score score = best.score().get();
    long ties =
        comparison.points().stream()
            .filter(
                point -> point.score().filter(s -> s.accuracy() == score.accuracy()).isPresent())
            .count();
    return new Headline(
        best.method()
            + (comparison.swept() ? " at " + swept + "=" + best.valueText() : "")
            + (ties > 1 ? " ties for best, " : " is best, ")
            + withInterval(score),
        Phrases.count(comparison.methods().size(), "method") + " on " + data + " · " + split,
        percent(score) + " · " + data);
  }

  /** Takes the first sentence of the last note that is not indented away from the notes. */
  public static Headline takenFrom(List<String> notes, String command, String data) {
    String context = data.isEmpty() ? command : command + " on " + data;
    int last =
        IntStream.range(0, notes.size())
            .filter(i -> notes.get(i).matches("(?s)[^ .].*"))
            .max()
            .orElse(-1);
    if (last < 0) {
      return new Headline(command, context, data);
    }
    String[] parts = firstSentenceAndRest(notes.remove(last));
    if (parts.length > 1 && !parts[1].isEmpty()) {
      notes.add(parts[1]);
    }
    return new Headline(
        Character.toUpperCase(parts[0].charAt(0)) + parts[0].substring(1), context, data);
  }

  /** A note, less its first sentence if that only says the answer, or how its context starts. */
  public String withoutRepeat(String note) {
    String[] parts = firstSentenceAndRest(note);
    boolean repeats = parts[0].endsWith(answer) || parts[0].endsWith(context.split(" · ", 2)[0]);
    return parts.length > 1 && repeats ? parts[1] : note;
  }

  /** There is no rest if the note has no full stop. */
  private static String[] firstSentenceAndRest(String note) {
    return note.split("\\.( +|$)", 2);
  }

  /** "89% (81–94%)". */
  static String withInterval(Score score) {
    ConfidenceInterval interval = score.interval();
    // Whole numbers would hide a narrow interval, or leave the accuracy outside it.
    String digits =
        interval.high() - interval.low() < 5
                || (Math.round(interval.high()) < score.accuracy())
                || Math.round(interval.low()) > score.accuracy()
            ? "%.1f"
            : "%.0f";
    return percent(score)
        + String.format(
                Locale.ROOT, " (" + digits + "–" + digits + "%%)", interval.low(), interval.high())
            .replace("100.0", "100");
  }

  static String percent(Score score) {
    return Phrases.percent(score.correct(), score.tested());
  }
}
