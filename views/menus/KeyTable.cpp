#include "views/menus/KeyTable.h"

#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QScrollArea>

namespace ravelin {

KeyTable::KeyTable(Settings& settings) : m_settings(settings), m_note(newParagraph()) {
    QScrollArea* scroll = newScrollArea();
    auto* grid = new QGridLayout(scroll->widget());
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setVerticalSpacing(4);
    const std::vector<Command> commands = KeyMap::commands();
    const int rows = static_cast<int>(commands.size() + 1) / 2;
    for (int index = 0; index < std::ssize(commands); ++index) {
        const Command command = commands[index];
        QPushButton* button = newButton("", {}, "small");
        button->setObjectName("key-" + KeyMap::nameOf(command));
        button->setCheckable(true);
        button->setMinimumWidth(theme::px(116));
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, command](bool isDown) {
            listenFor(isDown ? std::optional(command) : std::nullopt);
        });
        m_buttons[command] = button;
        const int column = index / rows * 3;
        grid->addWidget(newLabel(KeyMap::titleOf(command)), index % rows, column);
        grid->addWidget(button, index % rows, column + 1);
        grid->setColumnStretch(column, 1);
    }
    grid->setColumnMinimumWidth(2, theme::px(12));

    QPushButton* reset = newButton("resetKeys", tr("Restore the default keys"));
    connect(reset, &QPushButton::clicked, this, [this] {
        m_settings.change([](Preferences& preferences) { preferences.keys = {}; });
        listenFor(std::nullopt);
    });
    m_note->setObjectName("keyNote");
    auto* foot = new QHBoxLayout;
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->addWidget(scroll, 1);
    page->addLayout(foot);
    foot->addWidget(m_note, 1);
    foot->addWidget(reset);
    refresh();
}

void KeyTable::listenFor(std::optional<Command> command) {
    m_listening = command;
    refresh();
}

void KeyTable::take(const QKeyEvent& press) {
    constexpr std::array notKeys{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt,     Qt::Key_AltGr,
                                 Qt::Key_Meta,  Qt::Key_Super_L, Qt::Key_unknown, Qt::Key_CapsLock};
    constexpr std::array reserved{Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Backtab};
    const auto key = static_cast<Qt::Key>(press.key());
    if (press.isAutoRepeat() || press.key() == 0 || std::ranges::contains(notKeys, key)) {
        return;
    }
    Qt::KeyboardModifiers modifiers =
        press.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // Shift is part of a sign such as "!", and not a modifier of it.
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(key)) {
        modifiers &= ~Qt::ShiftModifier;
    }
    if (!std::ranges::contains(reserved, key)) {
        m_settings.change([&](Preferences& preferences) {
            preferences.keys.bind(*m_listening, QKeyCombination(modifiers, key));
        });
    }
    listenFor(std::nullopt);
}

bool KeyTable::eventFilter(QObject* watched, QEvent* event) {
    if (!m_listening || watched != m_buttons[*m_listening]) {
        return false;
    }
    if (event->type() == QEvent::FocusOut) {
        listenFor(std::nullopt);
    } else if (event->type() == QEvent::KeyPress) {
        take(static_cast<const QKeyEvent&>(*event));
        return true;
    }
    return false;
}

void KeyTable::refresh() {
    const KeyMap& keys = m_settings.current().keys;
    QString conflict;
    for (const auto& [command, button] : m_buttons) {
        const std::optional<Command> rival = keys.rivalOf(command);
        button->setChecked(command == m_listening);
        button->setText(command == m_listening ? QStringLiteral("…")
                                               : withoutMnemonics(keys.text(command)));
        button->setIcon(rival ? icon("warning") : QIcon());
        button->setAccessibleName(tr("%1: %2").arg(KeyMap::titleOf(command), keys.text(command)));
        const QString clash =
            rival ? tr("%1 is the key of both “%2” and “%3”. Only the first will work.")
                        .arg(keys.text(command), KeyMap::titleOf(std::min(command, *rival)),
                             KeyMap::titleOf(std::max(command, *rival)))
                  : QString();
        button->setToolTip(rival ? plainTip(clash) : QString());
        conflict = conflict.isEmpty() ? clash : conflict;
    }
    const bool showsConflict = !m_listening && !conflict.isEmpty();
    m_note->setText(m_listening     ? tr("Press the new key for “%1”, or Esc to keep the old one.")
                                          .arg(KeyMap::titleOf(*m_listening))
                    : showsConflict ? conflict
                                    : tr("Click a key to change it."));
    setMood(*m_note, showsConflict ? "bad" : "");
}

} // namespace ravelin
