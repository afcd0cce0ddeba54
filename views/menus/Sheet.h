// A panel that slides in over a dimmed window, and takes all input until it has slid out again.
#pragma once

#include <QPointer>
#include <QVariantAnimation>
#include <QWidget>

class QFrame;
class QPushButton;
class QVBoxLayout;

namespace ravelin {

/// It ignores presses while it slides, and deletes itself when it is gone.
class Sheet : public QWidget {
    Q_OBJECT
public:
    /// Lengths are before scaling.
    Sheet(QWidget* window, int panelWidth);

    QVBoxLayout* column() const { return m_column; }

    void open();
    /// Gives the focus to its first field or button, unless it has it already.
    void takeFocus();
    /// Runs `then` once it is out of sight.
    void dismiss(std::function<void()> then = {});
    /// For a sheet that opens of its own accord, and so may come just as its screen is left: it
    /// goes,
    /// unanswered, when `subject` does.
    void endWith(const QObject& subject);
    bool isSliding() const { return m_slide.state() == QAbstractAnimation::Running; }

signals:
    /// Once it is out of sight.
    void closed();

protected:
    /// In place of what its contents ask for. It never outgrows the window.
    void setPanelHeight(int height) { m_panelSize.setHeight(height); }
    /// Dims the window only a little.
    void letBackgroundShow() { m_dimming = 0.15; }
    void arrange();

    void addTitle(const QString& title);
    /// A button that dismisses the sheet and then runs `then`.
    QPushButton* newChoice(const char* name, const QString& text, std::function<void()> then,
                           const char* role = "");

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* /*event*/) override { takeFocus(); }
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void finishSlide();

    QSize m_panelSize;
    double m_dimming = 0.62;
    QFrame* m_panel;
    QVBoxLayout* m_column;
    QVariantAnimation m_slide;
    QPointer<QWidget> m_focusBefore;
    std::function<void()> m_then;
};

} // namespace ravelin
