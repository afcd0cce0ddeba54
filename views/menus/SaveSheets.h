// Naming a new save, and choosing one to load.
#pragma once

#include "model/storage/SaveFolder.h"
#include "views/menus/Sheet.h"

namespace ravelin {

class SaveList;

class SaveSheet : public Sheet {
    Q_OBJECT
public:
    SaveSheet(QWidget* window, const QString& suggestedName, const QImage& thumbnail);

signals:
    void nameChosen(const QString& name);
};

class LoadSheet : public Sheet {
    Q_OBJECT
public:
    enum class Purpose { Load, Watch };

    LoadSheet(QWidget* window, const SaveFolder& saves, Purpose purpose);

signals:
    void pathChosen(const QString& path);

private:
    void deleteCurrent();

    SaveList* m_list;
};

} // namespace ravelin
