# Supply goes round the mountains both ways, so most sieges take two generals.
name: La Sierra
bases: {red: Castrorrojo, blue: Montazul}
buildings: [La Ferrería, El Batán, La Atalaya, El Torreón, San Millán, San Frutos]
supply:
  - [Castrorrojo, La Calzada]
  - [La Calzada, El Cruce]
  - [El Cruce, San Millán]
  - [San Millán, La Hoz]
  - [La Hoz, El Torreón]
  - [Castrorrojo, El Hayedo]
  - [El Hayedo, La Atalaya]
  - [El Cruce, La Ferrería]
  - [Montazul, El Portillo]
  - [El Portillo, La Horquilla]
  - [La Horquilla, San Frutos]
  - [San Frutos, El Tajo]
  - [El Tajo, La Atalaya]
  - [Montazul, El Robledo]
  - [El Robledo, El Torreón]
  - [La Horquilla, El Batán]
roads:
  - [La Calzada, La Majada]
  - [El Hayedo, La Majada]
  - [La Majada, El Cruce]
  - [La Majada, La Cuesta]
  - [La Cuesta, El Puerto]
  - [La Cuesta, La Atalaya]
  - [El Puerto, San Millán]
  - [La Calzada, La Ferrería]
  - [La Ferrería, La Cantera]
  - [La Cantera, La Hoz]
  - [El Portillo, El Aprisco]
  - [El Robledo, El Aprisco]
  - [El Aprisco, La Horquilla]
  - [El Aprisco, El Repecho]
  - [El Repecho, El Puerto]
  - [El Repecho, El Torreón]
  - [El Puerto, San Frutos]
  - [El Portillo, El Batán]
  - [El Batán, La Mina]
  - [La Mina, El Tajo]
places:
  El Portillo: {x: 330, y: 60}
  El Batán: {x: 160, y: 70, look: mill}
  Montazul: {x: 495, y: 70}
  La Horquilla: {x: 220, y: 180}
  El Aprisco: {x: 380, y: 180}
  La Mina: {x: 65, y: 190}
  El Robledo: {x: 530, y: 200}
  San Frutos: {x: 190, y: 305, look: abbey}
  El Repecho: {x: 360, y: 305}
  El Torreón: {x: 515, y: 320, look: tower}
  El Tajo: {x: 75, y: 395}
  El Puerto: {x: 300, y: 420}
  La Hoz: {x: 525, y: 445}
  La Atalaya: {x: 85, y: 520, look: tower}
  La Cuesta: {x: 240, y: 535}
  San Millán: {x: 410, y: 535, look: abbey}
  El Hayedo: {x: 70, y: 640}
  La Cantera: {x: 535, y: 650}
  La Majada: {x: 220, y: 660}
  El Cruce: {x: 380, y: 660}
  Castrorrojo: {x: 105, y: 770}
  La Ferrería: {x: 440, y: 770, look: mill}
  La Calzada: {x: 270, y: 780}
scenery: mountains
