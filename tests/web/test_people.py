from estandarte.web.league import claims


def test_a_link_gives_an_empty_seat_to_whoever_uses_it_first(club, cast, client_for):
    seat = club.league.seats.get(user=cast.pau)
    with claims.changing_people(club.league) as number:
        claims.vacate(seat, number, cast.director)
    link = claims.link_for(seat)
    assert b"Pau" in client_for(cast.admin).get(link).content
    client_for(cast.admin).post(link, {"name": "Nuria"})
    assert club.league.seats.get(general="g4").user == cast.admin
    assert client_for(cast.pau).post(link, {"name": "Pau"}).status_code == 404
