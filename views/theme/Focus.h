// Working a group of widgets by keyboard.
#pragma once

class QKeyEvent;
class QWidget;

namespace ravelin {

/// Moves the focus on or back among what is in `group`, and never out of it.
void cycleFocusWithin(QWidget& group, bool isForward);

/// Makes the arrow keys lead from each button now in `group` to the one that lies that way.
void steerByArrows(QWidget& group);

/// 1 for right and down, -1 for left and up, and 0 for any other key.
int arrowStepOf(const QKeyEvent& event);
bool isEnter(const QKeyEvent& event);
/// Outside a QDialog, Qt presses a button only for Space. True if it pressed one.
bool pressFocusedOnEnter(const QWidget& group, const QKeyEvent& event);

} // namespace ravelin
