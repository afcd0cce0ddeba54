// The temporary folder that is all the monkey can reach: a profile, and files to open.
#pragma once

#include <QTemporaryDir>

#include <map>

namespace ravelin {

class Playpen {
public:
    /// Make it before the application, whose home, settings and working folder it becomes.
    Playpen();

    QString profile() const { return m_folder.filePath(QStringLiteral("profile")); }
    /// The path of the file of that name, such as "maze.ravelin". Each has markup in front of it.
    QString path(const QString& name) const;
    QStringList names() const;

    /// Puts back what has been overwritten or deleted.
    void restock();

private:
    void addLevels();
    void addGames();

    QTemporaryDir m_folder;
    /// By name.
    std::map<QString, QByteArray> m_files;
};

} // namespace ravelin
