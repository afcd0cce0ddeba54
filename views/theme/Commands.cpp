#include "views/theme/Commands.h"

#include "views/theme/Art.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QApplication>
#include <QMenu>

namespace ravelin {

QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    std::function<void()> act) {
    QAction* action = menu->addAction(text, keys, menu, [act = std::move(act)] {
        finishTyping();
        act();
    });
    action->setObjectName(QLatin1String(name));
    if (art::exists(QStringLiteral("icons/") + name)) {
        action->setIcon(icon(name));
    }
    const QString shown = keys.toString(QKeySequence::NativeText);
    action->setToolTip(plainTip(shown.isEmpty()
                                    ? action->iconText()
                                    : QStringLiteral("%1 (%2)").arg(action->iconText(), shown)));
    return action;
}

void finishTyping() {
    QWidget* field = QApplication::focusWidget();
    if (field != nullptr && (field->inherits("QLineEdit") || field->inherits("QAbstractSpinBox"))) {
        field->window()->setFocus();
    }
}

} // namespace ravelin
