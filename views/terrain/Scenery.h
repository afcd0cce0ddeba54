// Scatters what grows, lies and stands on the land, from tufts to trees.
#pragma once

#include "views/terrain/Survey.h"

#include <QImage>

namespace ravelin::terrain {

/// `image` holds the pixels of the survey's frame.
void paintScenery(const Survey& survey, QImage& image);

} // namespace ravelin::terrain
