package dev.mien.examples.kiosk;

import dev.mien.Wrapper;
import java.awt.FlowLayout;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.plaf.basic.BasicToggleButtonUI;
import org.jspecify.annotations.Nullable;

/** A row of buttons, one for each wrapper. */
final class WrapperSwitch extends JPanel {
  private static final List<Wrapper> WRAPPERS =
      List.of(
          Wrapper.STATIC,
          Wrapper.STATIC_DIFFERENTIAL,
          Wrapper.SEQUENTIAL,
          Wrapper.SEQUENTIAL_DIFFERENTIAL,
          Wrapper.TEMPORAL_DIFFERENTIAL);

  private final ButtonGroup group = new ButtonGroup();
  private volatile @Nullable Wrapper selected;

  WrapperSwitch() {
    super(new FlowLayout(FlowLayout.CENTER, 8, 0));
    setOpaque(false);
    addButton("default wrapper", null).setSelected(true);
    WRAPPERS.forEach(wrapper -> addButton(wrapper.name(), wrapper));
  }

  /** Returns the choice, from any thread; empty for the model's default. */
  Optional<Wrapper> getSelected() {
    return Optional.ofNullable(selected);
  }

  private JToggleButton addButton(String name, @Nullable Wrapper wrapper) {
    var button = new JToggleButton(name);
    button.setUI(new BasicToggleButtonUI());
    button.setFont(Theme.SMALL);
    button.setBorder(BorderFactory.createEmptyBorder(8, 16, 8, 16));
    updateColors(button);
    button.addItemListener(event -> updateColors(button));
    button.addActionListener(event -> selected = wrapper);
    group.add(button);
    add(button);
    return button;
  }

  private static void updateColors(JToggleButton button) {
    button.setBackground(button.isSelected() ? Theme.TEXT : Theme.CARD);
    button.setForeground(button.isSelected() ? Theme.BACKGROUND : Theme.SECONDARY_TEXT);
  }
}
