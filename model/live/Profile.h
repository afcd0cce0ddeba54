// Where one user's saves, levels and remembered choices are kept.
#pragma once

#include "model/exchange/ForeignMap.h"
#include "model/live/Progress.h"
#include "model/live/SettingsFile.h"
#include "model/storage/SaveFolder.h"

#include <QDir>

namespace ravelin {

class Profile {
public:
    explicit Profile(const QString& folder) : m_folder(folder) {}

    SaveFolder saves() const { return SaveFolder(m_folder.filePath(QStringLiteral("saves"))); }
    SaveFolder replays() const { return SaveFolder(m_folder.filePath(QStringLiteral("replays"))); }
    ProgressFile progress() const {
        return ProgressFile(m_folder.filePath(QStringLiteral("campaign.rvprogress")));
    }
    SettingsFile settings() const {
        return SettingsFile(m_folder.filePath(QStringLiteral("settings.ini")));
    }
    /// These two are made when first asked for.
    QDir levelsFolder() const { return subfolder(QStringLiteral("levels")); }
    QDir recoveryFolder() const { return subfolder(QStringLiteral("recovery")); }

    /// Those in the levels folder, and recent ones from elsewhere.
    QStringList ownLevels() const;

    /// Newest first, and only those that still exist.
    QStringList recentFiles() const;
    void noteRecent(const QString& path) const;

    /// What earlier imports made of each symbol and enemy. Gids are kept apart from typed symbols.
    Mapping rememberedMapping(bool isTiled) const;
    void remember(const Mapping& mapping, bool isTiled) const;

private:
    QDir subfolder(const QString& name) const;
    QVariant setting(const char* name) const;
    void setSetting(const char* name, const QVariant& value) const;

    QDir m_folder;
};

} // namespace ravelin
