package dev.mien.examples.kiosk;

import dev.mien.Wrapper;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** Lays the cards out over the whole screen. Create it on Swing's thread; use it from any. */
final class KioskWindow {
  private static final String NOTICE =
      "This camera reads facial expressions. Nothing is stored or sent, and nobody is identified.";

  private final JFrame frame = new JFrame("Mien kiosk");
  private final WrapperSwitch wrappers = new WrapperSwitch();
  private final List<Card> cards;
  private volatile boolean open = true;

  KioskWindow() {
    var preview = new PreviewCard();
    var scores = new ScoresCard();
    var signals = new SignalsCard();
    var timeline = new TimelineCard();
    var visit = new VisitCard();
    cards = List.of(preview, scores, signals, timeline, visit);

    JPanel content =
        createPanel(
            createPanel(
                createPanel(
                    preview, createPanel(scores, signals, BorderLayout.EAST), BorderLayout.EAST),
                createPanel(timeline, visit, BorderLayout.EAST),
                BorderLayout.SOUTH),
            wrappers,
            BorderLayout.SOUTH);
    content.add(
        createPanel(
            createLabel("Mien", Theme.LARGE, Theme.TEXT),
            createLabel(NOTICE, Theme.BODY, Theme.TEXT),
            BorderLayout.EAST),
        BorderLayout.NORTH);
    content.setBorder(BorderFactory.createEmptyBorder(Theme.GAP, 24, Theme.GAP, 24));
    content.registerKeyboardAction(
        event -> close(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);

    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            close();
          }
        });
    frame.setContentPane(content);
    frame.setUndecorated(true);
    frame.setBounds(frame.getGraphicsConfiguration().getBounds());
    frame.setVisible(true);
  }

  void show(ViewState state) {
    SwingUtilities.invokeLater(() -> cards.forEach(card -> card.display(state)));
  }

  Optional<Wrapper> getSelectedWrapper() {
    return wrappers.getSelected();
  }

  boolean isOpen() {
    return open;
  }

  void close() {
    open = false;
    SwingUtilities.invokeLater(frame::dispose);
  }

  private static JPanel createPanel(JComponent center, JComponent neighbor, String side) {
    var panel = new JPanel(new BorderLayout(Theme.GAP, Theme.GAP));
    panel.setBackground(Theme.BACKGROUND);
    panel.add(center);
    panel.add(neighbor, side);
    return panel;
  }

  private static JLabel createLabel(String text, Font font, Color color) {
    var label = new JLabel(text);
    label.setFont(font);
    label.setForeground(color);
    return label;
  }
}
