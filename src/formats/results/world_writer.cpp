#include "formats/results/world_writer.hpp"

#include <cmath>

#include "core/messages/message.hpp"
#include "formats/results/result_writer.hpp"

namespace gridwalk::detail {
namespace {

double to_nanometre(double metres) {
  return std::abs(metres) < 1e15 ? std::round(metres * 1e9) / 1e9 : metres;
}

}  // namespace

std::string point_text(Point point, std::string_view between) {
  std::string text;
  append_number(text, to_nanometre(point.x));
  text += between;
  append_number(text, to_nanometre(point.y));
  return text;
}

void write_route_json(const Route& route, const World& world, Sink& sink) {
  std::string head = concat(R"({"found": true, "steps": )", route.steps(), R"(, "cost": )");
  append_number(head, route.cost() * world.resolution);
  sink.write(concat(head, R"(, "reached": )", route.reached() ? "true" : "false", R"(, "cells": )"));
  std::string_view before = "[[";
  for (const Cell cell : route) {
    sink.write(concat(before, point_text(world.to_point(cell), ", ")));
    before = "], [";
  }
  sink.write("]]}\n");
}

void write_route_csv(const Route& route, const World& world, Sink& sink) {
  sink.write("x,y\n");
  for (const Cell cell : route) sink.write(point_text(world.to_point(cell)) + '\n');
}

void write_route_summary(const Route& route, const World& world, Sink& sink) {
  sink.write(concat(counted(route.steps(), "step"), " from ", point_text(world.to_point(route.front())),
                    " to ", point_text(world.to_point(route.back())), ", cost ",
                    rounded(route.cost() * world.resolution),
                    route.reached() ? " m\n" : " m, short of the goal\n"));
}

}  // namespace gridwalk::detail
