// Makes the small widgets that every screen uses. Text given to them is shown as it is.
#pragma once

#include "views/theme/Icons.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace ravelin {

/// `role` picks a variant in resources/theme.qss.
QLabel* newLabel(const QString& text = {}, const char* role = "");
QLabel* newParagraph(const QString& text = {}, const char* role = "quiet");
QLabel* newHeading(const QString& text);
QLabel* newIconLabel(const QString& iconName, int size);
QLabel* newIconLabel(const QIcon& picture, int size);
QFrame* newFrame(const char* role);

/// `name` is its object name, by which tests find it.
QPushButton* newButton(const char* name, const QString& text, const char* role = "");
QPushButton* newIconTextButton(const char* name, const QString& iconName, const QString& text);
/// A click gives it no focus, so that the keyboard stays with the board.
QPushButton* newIconButton(const char* name, const QString& iconName, const QString& tip);

/// It scrolls only up and down, and comes with an empty widget to lay things out in.
QScrollArea* newScrollArea();

/// Colours a label as "good" or "bad", or as usual.
void setMood(QLabel& label, const char* mood);

/// It reports a value when the typing is done, not at each key.
QSpinBox* newSpinBox(const char* name, int least, int most, int value);

/// Hides a widget now and deletes it later, since one of its own buttons may be what closes it. If
/// it has the focus, `heir` gets that.
void discard(QWidget* widget, QWidget& heir);

/// `picture` is in the screen's own pixels.
void showPicture(QLabel& label, QImage picture);

} // namespace ravelin
