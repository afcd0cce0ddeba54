// A sheet of labelled fields, with Cancel and one button that acts.
#pragma once

#include "views/menus/Sheet.h"

class QFormLayout;

namespace ravelin {

class FormSheet : public Sheet {
    Q_OBJECT
public:
    FormSheet(QWidget* window, const QString& title, int panelWidth = 440);

    template <class Field>
    Field* add(const QString& label, Field* field) {
        addRow(label, field);
        return field;
    }

    /// Adds the buttons and slides in. `act` runs once it has slid out, while its fields still
    /// exist.
    QPushButton* openWith(const QString& verb, std::function<void()> act);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addRow(const QString& label, QWidget* field);
    void addRow(const QString& label, QLayout* fields);

    QFormLayout* m_form;
    QPushButton* m_accept = nullptr;
};

} // namespace ravelin
