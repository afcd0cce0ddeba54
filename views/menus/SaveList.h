// The saved games as rows with a thumbnail. A file is read only when its row comes into view.
#pragma once

#include "model/storage/SaveFolder.h"

#include <QListWidget>

namespace ravelin {

class SaveList : public QListWidget {
    Q_OBJECT
public:
    static constexpr QSize thumbnailSize{320, 180};

    /// As "Mill Road · Wave 7 of 40".
    static QString describe(const SaveSummary& summary);

    explicit SaveList(const std::vector<SaveFolder::Entry>& entries);

    QSize sizeHint() const override { return {width(), maximumHeight()}; }

    /// Empty when there are no saves.
    QString currentPath() const;
};

} // namespace ravelin
