#include "views/menus/FormSheet.h"

#include "views/theme/Focus.h"
#include "views/theme/Widgets.h"

#include <QFormLayout>
#include <QKeyEvent>

namespace ravelin {

FormSheet::FormSheet(QWidget* window, const QString& title, int panelWidth)
    : Sheet(window, panelWidth), m_form(new QFormLayout) {
    addTitle(title);
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(7);
    m_form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    column()->addLayout(m_form);
}

void FormSheet::addRow(const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    m_form->addRow(newLabel(label, "quiet"), field);
}

void FormSheet::addRow(const QString& label, QLayout* fields) {
    m_form->addRow(newLabel(label, "quiet"), fields);
}

QPushButton* FormSheet::openWith(const QString& verb, std::function<void()> act) {
    auto* row = new QHBoxLayout;
    column()->addSpacing(8);
    column()->addLayout(row);
    m_accept = newChoice("accept", verb, std::move(act), "main");
    QPushButton* cancel = newChoice("cancel", tr("Cancel"), {});
    row->addWidget(cancel);
    row->addWidget(m_accept);
    open();
    // With nothing to fill in, the focus would be on Cancel, and Enter would press that.
    if (focusWidget() == cancel) {
        m_accept->setFocus();
    }
    return m_accept;
}

void FormSheet::keyPressEvent(QKeyEvent* event) {
    const auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (isEnter(*event) && !isSliding() && (button == nullptr || button->isCheckable())) {
        m_accept->click();
    } else {
        Sheet::keyPressEvent(event);
    }
}

} // namespace ravelin
