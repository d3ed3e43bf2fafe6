package fiji.plugin.facerec.imagej.bridge;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.options.Option;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.JTextField;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;

/**
 * A line of text. Where the default stands for a word, as 0 does for off, the field is empty and
 * says so.
 */
class TypedField extends Field {
  private final String defaultWord;
  private final String whileEmpty;
  private final JTextField line;

  TypedField(Option option, Runnable changed) {
    super(option);
    defaultWord = DialogWords.forDefault(option);
    whileEmpty = defaultWord.isEmpty() ? DialogWords.forEmpty(option) : defaultWord;
    line =
        new JTextField() {
          @Override
          protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            if (getText().isEmpty()) {
              paintHint(this, graphics);
            }
          }
        };
    line.getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                changed.run();
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                changed.run();
              }

              @Override
              public void changedUpdate(DocumentEvent event) {}
            });
    line.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            // After Tab, typing replaces the value. A click then places the caret.
            if (!event.isTemporary() && event.getOppositeComponent() != null) {
              selectUnlessClicked();
            }
          }
        });
  }

  private void selectUnlessClicked() {
    if (line.getMousePosition() == null) {
      line.selectAll();
    }
  }

  /** What the field says while it is empty. */
  String hint() {
    return whileEmpty;
  }

  private void paintHint(JTextField field, Graphics graphics) {
    Graphics2D g = Widgets.smooth(graphics);
    g.setColor(field.isEnabled() ? Widgets.muted() : field.getDisabledTextColor());
    g.drawString(
        hint(), field.getInsets().left, field.getBaseline(field.getWidth(), field.getHeight()));
    g.dispose();
  }

  @Override
  final JTextField input() {
    return line;
  }

  @Override
  String text() {
    String typed = line.getText();
    boolean blank = typed.trim().isEmpty() || typed.trim().equalsIgnoreCase(defaultWord);
    return blank && !defaultWord.isEmpty() ? option.defaultText() : typed;
  }

  @Override
  void setText(String text) {
    line.setText(!defaultWord.isEmpty() && text.equals(option.defaultText()) ? "" : text);
  }
}
