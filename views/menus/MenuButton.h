// A large button of the main menu: a picture over a word, or beside a word and a line about it.
#pragma once

#include <QAbstractButton>
#include <QVariantAnimation>

namespace ravelin {

class MenuButton : public QAbstractButton {
    Q_OBJECT
public:
    MenuButton(const char* name, const char* picture, const QString& title,
               const QString& details = {});

    /// Gives it the colour of the main action.
    void makeMain() { m_isMain = true; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_isMain = false;
    /// From 0 to 1, as the pointer comes over it.
    QVariantAnimation m_lift;
};

} // namespace ravelin
