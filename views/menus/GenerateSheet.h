// Makes a level from a style, a size and a seed, beside a picture of it.
#pragma once

#include "model/level/Level.h"
#include "views/menus/FormSheet.h"

class QComboBox;
class QLabel;
class QSpinBox;

namespace ravelin {

class GenerateSheet : public FormSheet {
    Q_OBJECT
public:
    /// It opens itself. `verb` is on the button that hands the level to `then`.
    GenerateSheet(QWidget* window, const QString& verb,
                  const std::function<void(const Level&)>& then);

private:
    void takeUsualSize();
    void generate();

    QComboBox* m_style;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_seed;
    QLabel* m_picture;
    QLabel* m_name;
    Level m_level;
};

} // namespace ravelin
