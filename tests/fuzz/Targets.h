// One target for each reader of users' files.
#pragma once

#include "tests/fuzz/Exercise.h"

#include <QByteArrayList>

#include <span>

namespace ravelin::fuzz {

struct Target {
    const char* name;
    QByteArrayList (*seeds)();
    QByteArray (*mutated)(const QByteArray& file, Random& random);
    /// A FileError is a refusal, which is no finding.
    void (*run)(const QByteArray& file, Attempt& attempt);
};

std::span<const Target> targets();

} // namespace ravelin::fuzz
