mod reactions;
mod routes;
