package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.faces.LabelText;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.faces.NameRule;
import fiji.plugin.facerec.recognize.Answer;
import fiji.plugin.facerec.recognize.Decision;
import fiji.plugin.facerec.recognize.Model;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Phrases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How a model's answers compare with the probes' own labels. A picture's label is about its main
 * face. Labels that name none of the model's subjects are taken to be about something else.
 */
@Internal
public final class ProbeScore {
  private final Set<String> enrolled;
  private final List<String> truths;
  private final List<Answer> answers;
  private int members;
  private int right;
  private int wrong;
  private int closest;
  private int strangers;
  private int accepted;

  /** {@code faceless} are the labels of pictures that gave no probe, and so were not named. */
  public ProbeScore(Model model, List<Probe> probes, List<Answer> answers, List<String> faceless) {
    this.enrolled = new HashSet<>(model.labels().subjectNames());
    this.answers = answers;
    this.truths = subjects(probes.stream().map(Probe::name).collect(Collectors.toList()), model);
    for (int i = 0; i < answers.size(); i++) {
      if (probes.get(i).kind() == Probe.Kind.OTHER_FACE) {
        truths.set(i, "");
      }
      Answer answer = answers.get(i);
      boolean named = answer.decision() == Decision.KNOWN;
      String truth = truths.get(i);
      if (enrolled.contains(truth)) {
        members++;
        right += isCorrect(i) ? 1 : 0;
        wrong += named && !isCorrect(i) ? 1 : 0;
        closest +=
            model.labels().subjectName(answer.matches().get(0).entry()).equals(truth) ? 1 : 0;
      } else if (!truth.isEmpty()) {
        strangers++;
        accepted += named ? 1 : 0;
      }
    }
    members += (int) subjects(faceless, model).stream().filter(enrolled::contains).count();
  }

  /** The subject in each label, or empty. Bare file names are read as the model's own were. */
  private static List<String> subjects(List<String> labels, Model model) {
    if (labels.stream().anyMatch(LabelText::hasSubject)) {
      return labels.stream()
          .map(
              label ->
                  LabelText.hasSubject(label)
                      ? LabelText.parse(Collections.singletonList(label)).subjectName(0)
                      : "")
          .collect(Collectors.toCollection(ArrayList::new));
    }
    Optional<Labels> named =
        labels.isEmpty()
            ? Optional.empty()
            : NameRule.following(model.labels(), LabelText.namesIn(labels));
    return IntStream.range(0, labels.size())
        .mapToObj(i -> named.map(all -> all.subjectName(i)).orElse(""))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** Whether there is anything to score. */
  public boolean exists() {
    return members > 0;
  }

  /** The subject that a probe's label gives, or empty. */
  public String truth(int probe) {
    return exists() ? truths.get(probe) : "";
  }

  /** Whether a known subject was named, or a stranger was not. */
  public boolean isCorrect(int probe) {
    String truth = truths.get(probe);
    return answers.get(probe).subject().equals(enrolled.contains(truth) ? truth : "");
  }

  /** "30 of 45 named rightly (66.7%)". */
  public String brief() {
    return right + " of " + members + " named rightly (" + percent() + ")";
  }

  /** The share of the known subjects' probes that were named rightly. */
  public String percent() {
    return Phrases.percent(right, members);
  }

  @Override
  public String toString() {
    return "By their labels: "
        + brief()
        + ", "
        + wrong
        + " wrongly and "
        + (members - right - wrong)
        + " not at all. The closest match is right for "
        + closest
        + "."
        + (strangers == 0
            ? ""
            : " Of "
                + Phrases.count(strangers, "face")
                + " of strangers, "
                + accepted
                + " got a name.");
  }
}
