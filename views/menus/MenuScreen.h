// A screen between two panels, which slide in from the top and the bottom when it appears.
#pragma once

#include <QVariantAnimation>
#include <QWidget>

class QFrame;
class QHBoxLayout;

namespace ravelin {

class MenuScreen : public QWidget {
    Q_OBJECT
public:
    MenuScreen();

    void slideIn();
    bool isSliding() const { return m_slide.state() == QAbstractAnimation::Running; }
    /// How much of the top and the bottom its panels take.
    QMargins panelMargins() const;

signals:
    /// By Esc, or the button that `addBackAndTitle` adds.
    void backChosen();

protected:
    QHBoxLayout* topRow() const;
    QHBoxLayout* bottomRow() const;
    /// What lies between the panels. The screen owns it.
    void setMiddle(QWidget* middle);
    void addBackAndTitle(const QString& title);

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();

    QFrame* m_top;
    QFrame* m_bottom;
    QWidget* m_middle = nullptr;
    QVariantAnimation m_slide;
};

} // namespace ravelin
