#pragma once

// The whole library. Only `read_map` and `parse_map` need more than `gridwalk::core`.

#include "gridwalk/batch.hpp"
#include "gridwalk/cell.hpp"
#include "gridwalk/clouds.hpp"
#include "gridwalk/costs.hpp"
#include "gridwalk/dodge.hpp"
#include "gridwalk/error.hpp"
#include "gridwalk/escape.hpp"
#include "gridwalk/field.hpp"
#include "gridwalk/forecast.hpp"
#include "gridwalk/grid.hpp"
#include "gridwalk/inflation.hpp"
#include "gridwalk/map.hpp"
#include "gridwalk/prepare.hpp"
#include "gridwalk/rect.hpp"
#include "gridwalk/route.hpp"
#include "gridwalk/router.hpp"
#include "gridwalk/rules.hpp"
#include "gridwalk/timetable.hpp"
#include "gridwalk/trail.hpp"
#include "gridwalk/world.hpp"
