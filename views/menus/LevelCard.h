// A button that shows a level: its picture, name and kind, its stars, and if it has room its
// description.
#pragma once

#include "model/generator/Generator.h"

#include <QAbstractButton>

namespace ravelin {

class LevelCard : public QAbstractButton {
    Q_OBJECT
public:
    /// The file is read soon after the card first shows. Cards take `turn`s at that, a frame
    /// apart, so that a screen of them opens at once.
    LevelCard(const QString& path, int turn);

    /// Adds a button that opens the level in the designer, and its description.
    void addDetails();
    void setStars(int stars);
    /// From 1.
    void setPlaceInCampaign(int number, bool isOpen);

signals:
    void editChosen();
    void doubleClicked();
    void focused();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { emit doubleClicked(); }
    void focusInEvent(QFocusEvent* event) override;

private:
    QRect pictureBox() const;
    QSize picturePixels() const { return pictureBox().size() * devicePixelRatioF(); }
    void read();
    void drawBadges(QPainter& painter) const;

    QString m_path;
    int m_turn;
    bool m_isReadDue = false;
    QString m_kind;
    LevelStyle m_style = LevelStyle::Road;
    QPixmap m_picture;
    QAbstractButton* m_edit = nullptr;
    std::optional<int> m_stars;
    int m_number = 0;
    bool m_isOpen = true;
};

} // namespace ravelin
